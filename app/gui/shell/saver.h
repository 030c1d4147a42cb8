#pragma once

#include "app/gui/models/text_file.h"

#include <QSet>

namespace fatline::gui {

/// Saves the open files, and asks what to do where that would lose someone's changes.
class Saver : public QObject {
    Q_OBJECT
public:
    explicit Saver(QWidget& window) : m_window(window) {}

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

signals:
    void modificationChanged();

private:
    void resolveConflict(TextFile& file);

    QWidget& m_window;
    std::vector<std::weak_ptr<TextFile>> m_files;
    QSet<const TextFile*> m_inConflict;
};

} // namespace fatline::gui
