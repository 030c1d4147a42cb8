#pragma once

#include "app/gui/models/workspace.h"

#include <QSet>

namespace fatline::gui {

/// Saves the open files, keeps drafts of what is not saved, and asks what to do where someone's changes would be lost.
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(QWidget& window, Workspace& workspace);

    /// Looks after the file for as long as it exists.
    void watch(const std::shared_ptr<TextFile>& file);
    /// Null unless it is open.
    std::shared_ptr<TextFile> find(const QString& path) const;
    std::vector<TextFile*> modifiedFiles() const;

    /// Each returns false if the user called it off or it failed.
    bool save(TextFile& file);
    bool saveAll();
    bool offerToSave(const std::vector<TextFile*>& files);
    bool offerToSaveAll() { return offerToSave(modifiedFiles()); }

    /// It also does so by itself, within a second of a change.
    void keepDrafts();

signals:
    void modificationChanged();

private:
    void resolveConflict(TextFile& file);

    QWidget& m_window;
    Workspace& m_workspace;
    std::vector<std::weak_ptr<TextFile>> m_files;
    QSet<const TextFile*> m_inConflict, m_withoutDraft;
    QTimer m_draftTimer;
};

} // namespace fatline::gui
