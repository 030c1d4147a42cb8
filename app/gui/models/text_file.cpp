#include "app/gui/models/text_file.h"

#include "app/gui/models/file_text.h"
#include "app/gui/models/line_diff.h"
#include "app/gui/models/qt_text.h"
#include "core/support/digest.h"

#include <QPlainTextDocumentLayout>
#include <QTextBlock>

namespace fatline::gui {

Result<session::FileText> TextFile::read(const session::Computer& computer, const QString& path) {
    std::vector<Result<session::FileText>> texts = computer.ask<&session::readTexts>(Strings{path.toStdString()});
    if (texts.empty())
        return makeError("connection-lost", tr("%1 cannot be read without a connection.").arg(path).toStdString());
    return std::move(texts.front());
}

TextFile::TextFile(session::Computer computer, QString path, session::FileText text)
    : m_computer(std::move(computer)), m_path(std::move(path)), m_realPath(toQt(text.realPath)),
      m_saved(std::move(text)), m_compiled(m_saved.bytes) {
    m_document.setDocumentLayout(new QPlainTextDocumentLayout(&m_document));
    m_document.setPlainText(editableText(m_saved.bytes));
    m_document.setModified(false);
    connect(&m_document, &QTextDocument::contentsChanged, this, [this] { m_linesNow.clear(); });
    m_watch.watch(m_computer, {m_path.toStdString()});
}

bool TextFile::isAt(const QString& path) const {
    const QString tidy = tidyPath(path);
    return tidy == m_path || tidy == m_realPath;
}

QString TextFile::text() const {
    return m_document.toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

std::string TextFile::bytes() const {
    return fileBytes(text(), m_saved.bytes);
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

std::string TextFile::savedDigest() const {
    return digestOf(m_saved.bytes);
}

void TextFile::recover(const std::string& bytes, const std::string& digest) {
    if (bytes == m_saved.bytes)
        return;
    emit reloading(bytes);
    setBytes(bytes);
    if (digest != savedDigest()) {
        m_theirs = m_saved;
        emit conflicted();
    }
}

int TextFile::positionOf(int line, int byteColumn) const {
    const QTextBlock block = m_document.findBlockByNumber(std::clamp(line, 1, m_document.blockCount()) - 1);
    // Clang counts the byte order mark.
    const std::string bytes = fileBytes(block.text(), line == 1 ? std::string_view(m_saved.bytes).substr(0, 3) : "");
    return block.position() + editableText(bytes.substr(0, std::max(byteColumn, 1) - 1)).size();
}

void TextFile::noteBuild() {
    m_compiled = m_saved.bytes;
    m_wasOpenAtBuild = true;
    m_linesNow.clear();
}

SourceLocation TextFile::followEdits(SourceLocation compiled) const {
    if (m_linesNow.empty())
        m_linesNow = linesNow(editableText(m_compiled), text());
    if (compiled.line > 0 && compiled.line <= std::ssize(m_linesNow))
        compiled.line = m_linesNow[compiled.line - 1];
    return compiled;
}

Status TextFile::applyFixIts(const std::vector<FixIt>& fixIts, const QDateTime& compiled) {
    const QStringList compiledLines = editableText(m_compiled).split('\n');
    // Times are a last resort, since a far end has a clock of its own.
    bool same = m_wasOpenAtBuild || (m_saved.written <= compiled.toMSecsSinceEpoch() && m_saved.bytes == m_compiled);
    std::vector<QTextCursor> places;
    for (const FixIt& fix : fixIts) {
        const int shift = followEdits(fix.begin).line - fix.begin.line;
        same = same && fix.begin.line > 0 && fix.endLine <= compiledLines.size();
        for (int line = fix.begin.line - 1; same && line < fix.endLine; ++line)
            same = compiledLines[line] == m_document.findBlockByNumber(line + shift).text();
        if (!same)
            return makeError(
                "fix-it-outdated",
                tr("%1 has changed since clang suggested this. Build again first.").arg(m_path).toStdString());
        QTextCursor& place = places.emplace_back(&m_document);
        place.setPosition(positionOf(fix.begin.line + shift, fix.begin.column));
        place.setPosition(positionOf(fix.endLine + shift, fix.endColumn), QTextCursor::KeepAnchor);
    }
    QTextCursor step(&m_document);
    step.beginEditBlock();
    for (size_t at = 0; at < places.size(); ++at)
        places[at].insertText(editableText(fixIts[at].replacement));
    step.endEditBlock();
    return {};
}

Result<bool> TextFile::save() {
    m_checking.drop();
    if (m_unconfirmed) {
        // Until it is known what became of the last save, another could be taken for someone else's.
        Result<session::FileText> onDisk = read(m_computer, m_path);
        if (!onDisk && onDisk.error().code == "connection-lost")
            return makeError(
                "connection-lost",
                tr("%1 cannot be saved without a connection. Its text is kept.").arg(m_path).toStdString());
        if (onDisk && !takeDisk(std::move(*onDisk)))
            return false;
    }
    m_unconfirmed = bytes();
    Result<session::SaveOutcome> outcome =
        m_computer.ask<&session::saveText>(m_path.toStdString(), *m_unconfirmed, savedDigest());
    if (!outcome)
        return outcome.error();
    std::string content = *std::exchange(m_unconfirmed, std::nullopt);
    if (!outcome->wasWritten)
        return takeDisk(std::move(outcome->onDisk)) && !isModified();
    m_saved = {{}, std::move(content), outcome->onDisk.written};
    m_document.setModified(false);
    emit saved();
    return true;
}

QString TextFile::theirText() const {
    return editableText(m_theirs.value_or(m_saved).bytes);
}

void TextFile::reload() {
    keepOwnVersion();
    emit reloading(m_saved.bytes);
    setBytes(m_saved.bytes);
    m_document.setModified(false);
}

void TextFile::keepOwnVersion() {
    if (m_theirs)
        m_saved = *std::exchange(m_theirs, std::nullopt);
    // Also tells the document that undoing no longer leads to what is on disk.
    m_document.setModified(false);
    m_document.setModified(true);
}

void TextFile::checkDisk() {
    m_checking.start([computer = m_computer, path = m_path](std::stop_token) { return read(computer, path); },
                     [this](Result<session::FileText> onDisk) {
                         if (onDisk)
                             takeDisk(std::move(*onDisk));
                     });
}

bool TextFile::takeDisk(session::FileText onDisk) {
    if (onDisk.bytes == m_saved.bytes) {
        // A conflict that is being asked about has lost its other version.
        if (std::exchange(m_theirs, std::nullopt))
            emit conflicted();
        return true;
    }
    const bool isOurs = std::exchange(m_unconfirmed, std::nullopt) == onDisk.bytes;
    m_theirs = std::move(onDisk);
    if (isOurs) {
        keepOwnVersion();
        m_document.setModified(bytes() != m_saved.bytes);
    } else if (isModified()) {
        emit conflicted();
        return false;
    } else {
        reload();
    }
    return true;
}

} // namespace fatline::gui
