#include "app/gui/models/text_file.h"

#include "app/gui/models/file_text.h"
#include "core/support/files.h"

#include <QFileInfo>
#include <QPlainTextDocumentLayout>
#include <QTextBlock>

namespace fatline::gui {
namespace {

constexpr qint64 largestFile = 4 << 20;

Result<std::string> readText(const QString& path) {
    const auto refusal = [&](const QString& why) { return makeError("not-editable", why.arg(path).toStdString()); };
    if (QFileInfo(path).size() > largestFile)
        return refusal(TextFile::tr("%1 is larger than 4 MiB, which is too large for this editor."));
    auto bytes = readFile(path.toStdString());
    if (bytes && bytes->find('\0') != std::string::npos)
        return refusal(TextFile::tr("%1 is not a UTF-8 text file."));
    return bytes;
}

} // namespace

Result<std::shared_ptr<TextFile>> TextFile::open(const QString& path) {
    auto bytes = readText(path);
    if (!bytes)
        return bytes.error();
    return std::shared_ptr<TextFile>(new TextFile(path, std::move(*bytes)));
}

std::shared_ptr<TextFile> TextFile::start(const QString& path, std::string bytes) {
    return std::shared_ptr<TextFile>(new TextFile(path, std::move(bytes)));
}

TextFile::TextFile(QString path, std::string bytes) : m_path(std::move(path)), m_saved(std::move(bytes)) {
    m_document.setDocumentLayout(new QPlainTextDocumentLayout(&m_document));
    m_document.setPlainText(editableText(m_saved));
    m_document.setModified(false);

    // The folder too, since most editors save by replacing the file. Others truncate it first, hence the wait.
    m_watcher.addPath(QFileInfo(m_path).path());
    if (QFileInfo::exists(m_path))
        m_watcher.addPath(m_path);
    m_settle.setSingleShot(true);
    m_settle.setInterval(100);
    m_settle.callOnTimeout(this, &TextFile::checkDisk);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
}

QString TextFile::text() const {
    return m_document.toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

std::string TextFile::bytes() const {
    return fileBytes(text(), m_saved);
}

void TextFile::setBytes(std::string_view bytes, bool extendsLastStep) {
    const QString before = text();
    const QString after = editableText(bytes);
    if (before == after)
        return;
    const qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first -
        before.rbegin();
    QTextCursor cursor(&m_document);
    cursor.setPosition(head);
    extendsLastStep ? cursor.joinPreviousEditBlock() : cursor.beginEditBlock();
    cursor.setPosition(before.size() - tail, QTextCursor::KeepAnchor);
    cursor.insertText(after.sliced(head, after.size() - head - tail));
    cursor.endEditBlock();
}

int TextFile::positionOf(int line, int byteColumn) const {
    const QTextBlock block = m_document.findBlockByNumber(std::clamp(line, 1, m_document.blockCount()) - 1);
    // Clang counts the byte order mark.
    const std::string bytes = fileBytes(block.text(), line == 1 ? std::string_view(m_saved).substr(0, 3) : "");
    return block.position() + editableText(bytes.substr(0, std::max(byteColumn, 1) - 1)).size();
}

Status TextFile::applyFixIts(const std::vector<FixIt>& fixIts, const QDateTime& compiled) {
    const QStringList savedLines = editableText(m_saved).split('\n');
    bool same = QFileInfo(m_path).lastModified() <= compiled;
    std::vector<QTextCursor> places;
    for (const FixIt& fix : fixIts) {
        for (int line = fix.begin.line - 1; line < fix.endLine; ++line)
            same = same && savedLines.value(line) == m_document.findBlockByNumber(line).text();
        QTextCursor& place = places.emplace_back(&m_document);
        place.setPosition(positionOf(fix.begin.line, fix.begin.column));
        place.setPosition(positionOf(fix.endLine, fix.endColumn), QTextCursor::KeepAnchor);
    }
    if (!same)
        return makeError("fix-it-outdated",
                         tr("%1 has changed since clang suggested this. Build again first.").arg(m_path).toStdString());
    QTextCursor step(&m_document);
    step.beginEditBlock();
    for (size_t at = 0; at < places.size(); ++at)
        places[at].insertText(editableText(fixIts[at].replacement));
    step.endEditBlock();
    return {};
}

bool TextFile::changedOnDisk() const {
    const auto bytes = readText(m_path);
    return bytes && *bytes != m_saved;
}

Status TextFile::save() {
    std::string content = bytes();
    if (Status written = writeFileAtomically(m_path.toStdString(), content); !written)
        return written;
    m_saved = std::move(content);
    m_document.setModified(false);
    emit saved();
    return {};
}

void TextFile::reload() {
    keepOwnVersion();
    emit reloading(m_saved);
    setBytes(m_saved);
    m_document.setModified(false);
}

void TextFile::keepOwnVersion() {
    if (auto bytes = readText(m_path))
        m_saved = std::move(*bytes);
    // Also tells the document that undoing no longer leads to what is on disk.
    m_document.setModified(false);
    m_document.setModified(true);
}

void TextFile::checkDisk() {
    if (m_watcher.files().isEmpty() && QFileInfo::exists(m_path))
        m_watcher.addPath(m_path);
    if (!changedOnDisk())
        return;
    if (isModified())
        emit conflicted();
    else
        reload();
}

} // namespace fatline::gui
