#pragma once

#include "core/support/result.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTextDocument>
#include <QTimer>

namespace fatline::gui {

/// A file that is open for editing. It follows the disk while it has no changes of its own.
class TextFile : public QObject {
    Q_OBJECT

public:
    /// Refuses what is too large for an editor, or is not text.
    static Result<std::shared_ptr<TextFile>> open(const QString& path);
    /// One that is not on disk until it has been changed and saved.
    static std::shared_ptr<TextFile> start(const QString& path, std::string bytes);

    const QString& path() const { return m_path; }
    QTextDocument* document() { return &m_document; }
    bool isModified() const { return m_document.isModified(); }

    /// What save() would write.
    std::string bytes() const;
    /// One step to undo, or part of the last step.
    void setBytes(std::string_view bytes, bool extendsLastStep = false);

    /// Where in the document a compiler's line and byte column are.
    int positionOf(int line, int byteColumn) const;
    /// Refuses if the lines may no longer be those that the compiler read at `compiled`.
    Status applyFixIts(const std::vector<FixIt>& fixIts, const QDateTime& compiled);

    /// Whether someone else has written the file since it was last read or saved.
    bool changedOnDisk() const;
    Status save();
    /// Takes what is on disk, as a step that can be undone.
    void reload();
    /// Keeps the text, and stops counting what is on disk now as a conflict.
    void keepOwnVersion();

signals:
    /// The file changed on disk while this had changes too.
    void conflicted();
    /// The text is about to become what someone else wrote.
    void reloading(const std::string& bytes);
    void saved();

private:
    TextFile(QString path, std::string bytes);
    QString text() const;
    void checkDisk();

    QString m_path;
    std::string m_saved;
    QTextDocument m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace fatline::gui
