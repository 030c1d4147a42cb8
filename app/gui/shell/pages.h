#pragma once

#include "app/gui/models/workspace.h"

#include <QTabWidget>

namespace fatline::gui {

class EditorPage;
class ImagesView;

/// The middle of the window: the fixed pages, then the open files.
class Pages : public QTabWidget {
    Q_OBJECT

public:
    enum Page { Welcome, Graph, Commands, Timeline, Images, Toolchains };

    Pages(Workspace& workspace, QWidget* welcome);

    void showPage(Page page);
    bool showsJobs() const;
    void inspect(const QString& path, const QString& arch = {});

    /// Reports a failure itself, and gives null.
    EditorPage* edit(const QString& path);
    EditorPage* currentEditor() const;
    /// Closes a file or a page that can be closed, after asking about unsaved work.
    void closePage(int index);

    /// The project file among them.
    std::vector<TextFile*> modifiedFiles() const;
    /// Each returns false if the user called it off or it failed.
    bool save(TextFile& file);
    bool saveAll();
    bool offerToSave(const std::vector<TextFile*>& files);

    void applyFixIts(const std::vector<FixIt>& fixIts);

signals:
    /// Which files are open, or which have changes.
    void filesChanged();

private:
    void followProject();
    void followBuild(const BuildResult& result);
    void showLocation(const SourceLocation& location);
    void watch(TextFile& file);
    void resolveConflict(TextFile& file);
    void showProblems();
    void retitle();
    QList<EditorPage*> editors() const;

    Workspace& m_workspace;
    ImagesView* m_images;
    QSet<const TextFile*> m_inConflict;
};

} // namespace fatline::gui
