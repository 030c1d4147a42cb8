#pragma once

#include "app/gui/models/workspace.h"
#include "app/gui/shell/saver.h"

#include <QPointer>

class QTabWidget;

namespace fatline::gui {

class EditorPage;

/// The open files: in tabs behind the fixed pages, and after a split in a second group beside those.
class Editors : public QObject {
    Q_OBJECT

public:
    Editors(Workspace& workspace, QTabWidget& mainGroup);

    /// Hidden while it is empty.
    QTabWidget* sideGroup() const { return m_side; }
    Saver& saver() { return m_saver; }
    QList<EditorPage*> all() const;
    /// Of the group that was used last; null if that shows no file.
    EditorPage* current() const;

    // Each of these reports a failure itself, and gives null.
    enum class IfMissing { Complain, SayNothing };
    std::shared_ptr<TextFile> openFile(const QString& path, IfMissing ifMissing = IfMissing::Complain);
    EditorPage* edit(const QString& path);

    /// One that has been read already.
    std::shared_ptr<TextFile> adopt(const QString& path, session::FileText text);
    EditorPage* show(const std::shared_ptr<TextFile>& file, QTabWidget& group);

    void split();
    /// To where the last jump began.
    void goBack();
    void zoomBy(int points);
    /// Asks about unsaved work, and says whether it was closed.
    bool close(EditorPage& page);
    /// The file, or all in the folder.
    bool closeBelow(const QString& path);
    void applyFixIts(const std::vector<FixIt>& fixIts);

signals:
    /// Which files are open, which have changes, or which is current.
    void changed();

private:
    enum class Lines { AsNow, AsCompiled };

    void showLocation(const SourceLocation& location, Lines lines);
    void showProblems();
    void retitle();
    void fitSide();

    Workspace& m_workspace;
    QTabWidget& m_main;
    QTabWidget* m_side;
    bool m_usesSide = false;
    std::vector<SourceLocation> m_jumps;
    Saver m_saver;
};

} // namespace fatline::gui
