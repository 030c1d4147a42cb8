#pragma once

#include "app/gui/models/path_watch.h"
#include "core/session/files.h"

#include <QDateTime>
#include <QTextDocument>

namespace fatline::gui {

/// A file that is open for editing. It follows the disk while it has no changes of its own.
class TextFile : public QObject {
    Q_OBJECT

public:
    TextFile(session::Computer computer, QString path, session::FileText text);
    /// Refuses what is too large for an editor, or is not text.
    static Result<session::FileText> read(const session::Computer& computer, const QString& path);

    const QString& path() const { return m_path; }
    const QString& realPath() const { return m_realPath; }
    bool isAt(const QString& path) const;
    QTextDocument* document() { return &m_document; }
    bool isModified() const { return m_document.isModified(); }

    QString text() const;
    /// What save() would write.
    std::string bytes() const;
    /// One step to undo, or part of the last step.
    void setBytes(std::string_view bytes, bool extendsLastStep = false);
    /// Of what was last read or saved.
    std::string savedDigest() const;
    /// Brings back unsaved text that was made from the bytes with that digest.
    void recover(const std::string& bytes, const std::string& digest);

    /// Where in the document a compiler's line and byte column are.
    int positionOf(int line, int byteColumn) const;
    /// What is saved now is what a build's messages will be about.
    void noteBuild();
    /// Where a place of that text is now.
    SourceLocation followEdits(SourceLocation compiled) const;
    /// Refuses if the lines may no longer be those that the compiler read at `compiled`.
    Status applyFixIts(const std::vector<FixIt>& fixIts, const QDateTime& compiled);

    /// False if someone else has written the file since it was last read or saved; then conflicted() has been emitted.
    Result<bool> save();
    /// What is on disk, during a conflict.
    QString theirText() const;
    /// Takes what is on disk, as a step that can be undone.
    void reload();
    /// Keeps the text, and stops counting what is on disk now as a conflict.
    void keepOwnVersion();

signals:
    /// The file changed on disk while this had changes too.
    void conflicted();
    /// The text is about to become something that was not typed here.
    void reloading(const std::string& bytes);
    void saved();

private:
    void checkDisk();
    /// True if it is no conflict.
    bool takeDisk(session::FileText onDisk);

    session::Computer m_computer;
    QString m_path, m_realPath;
    session::FileText m_saved;
    std::optional<session::FileText> m_theirs;
    std::optional<std::string> m_unconfirmed; ///< a save whose answer was lost with the connection
    std::string m_compiled;
    bool m_wasOpenAtBuild = false;
    mutable std::vector<int> m_linesNow; ///< empty after an edit
    QTextDocument m_document;
    Background m_checking;
    PathWatch m_watch{[this] { checkDisk(); }, PathWatch::Report::AlsoAtStart};
};

} // namespace fatline::gui
