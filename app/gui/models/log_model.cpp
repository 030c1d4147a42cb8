#include "app/gui/models/log_model.h"

#include "app/gui/models/qt_text.h"

#include <QRegularExpression>

namespace fatline::gui {
namespace {

constexpr size_t chunkSize = 64 << 10;
constexpr size_t bytesPerTurn = 1 << 20;
constexpr size_t longestRow = 4000; // a longer line goes on in the next row

bool continuesCharacter(char byte) {
    return (byte & 0xC0) == 0x80;
}

} // namespace

LogModel::LogModel(size_t byteLimit, size_t lineLimit) : m_byteLimit(byteLimit), m_lineLimit(lineLimit) {
    m_timer.callOnTimeout(this, &LogModel::takeWaiting);
}

void LogModel::append(std::string bytes) {
    if (bytes.empty())
        return;
    m_waiting.push_back(std::move(bytes));
    if (!m_timer.isActive())
        m_timer.start(0);
}

void LogModel::clear() {
    beginResetModel();
    m_waiting.clear();
    m_chunks.clear();
    m_taken = m_size = m_firstLine = m_endLine = 0;
    m_rows = m_longest = 0;
    m_timer.stop();
    endResetModel();
}

void LogModel::takeWaiting() {
    for (size_t budget = bytesPerTurn; budget > 0 && !m_waiting.empty();) {
        const std::string_view piece = std::string_view(m_waiting.front()).substr(m_taken, budget);
        add(piece);
        budget -= piece.size();
        m_taken += piece.size();
        if (m_taken == m_waiting.front().size()) {
            m_waiting.pop_front();
            m_taken = 0;
        }
    }
    if (m_rows > 0)
        emit dataChanged(index(m_rows - 1), index(m_rows - 1));
    if (const int rows = static_cast<int>(m_endLine - m_firstLine); rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
    dropOldest();
    if (m_waiting.empty())
        m_timer.stop();
}

void LogModel::add(std::string_view bytes) {
    m_size += bytes.size();
    while (!bytes.empty()) {
        Chunk* chunk = m_chunks.empty() ? nullptr : &m_chunks.back();
        size_t open = chunk && chunk->bytes.back() != '\n' ? chunk->bytes.size() - chunk->lineStarts.back() : 0;
        if (open >= longestRow + (continuesCharacter(bytes[0]) ? 3 : 0))
            open = 0;
        if (open == 0) {
            if (!chunk || chunk->bytes.size() >= chunkSize)
                chunk = &m_chunks.emplace_back(Chunk{.firstLine = m_endLine});
            chunk->lineStarts.push_back(chunk->bytes.size());
            ++m_endLine;
        }
        const std::string_view room = bytes.substr(0, open < longestRow ? longestRow - open : 1);
        const size_t length = std::min(room.find('\n'), room.size() - 1) + 1;
        chunk->bytes += room.substr(0, length);
        m_longest = std::max<int>(m_longest, open + length);
        bytes.remove_prefix(length);
    }
}

void LogModel::dropOldest() {
    size_t count = 0;
    while (count + 1 < m_chunks.size() && (m_size > m_byteLimit || m_endLine - m_chunks[count].firstLine > m_lineLimit))
        m_size -= m_chunks[count++].bytes.size();
    if (count == 0)
        return;
    const int rows = static_cast<int>(m_chunks[count].firstLine - m_firstLine);
    beginRemoveRows({}, 0, rows - 1);
    m_chunks.erase(m_chunks.begin(), m_chunks.begin() + count);
    m_firstLine += rows;
    m_rows -= rows;
    endRemoveRows();
}

QByteArray LogModel::bytes() const {
    QByteArray all;
    for (const Chunk& chunk : m_chunks)
        all.append(chunk.bytes.data(), std::ssize(chunk.bytes));
    return all;
}

int LogModel::find(const QString& text, int row) const {
    const std::string wanted = text.toStdString();
    for (const size_t from : {m_firstLine + row + 1, m_firstLine}) {
        for (const Chunk& chunk : m_chunks) {
            const size_t skipped = from - std::min(from, chunk.firstLine);
            if (skipped >= chunk.lineStarts.size())
                continue;
            if (const size_t at = llvm::StringRef(chunk.bytes).find(wanted, chunk.lineStarts[skipped]);
                at != std::string::npos)
                return chunk.firstLine - m_firstLine +
                       (llvm::upper_bound(chunk.lineStarts, at) - chunk.lineStarts.begin()) - 1;
        }
    }
    return -1;
}

int LogModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_rows;
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const size_t line = m_firstLine + index.row();
    const Chunk& chunk = std::ranges::upper_bound(m_chunks, line, {}, &Chunk::firstLine)[-1];
    const size_t at = line - chunk.firstLine;
    const size_t end = at + 1 < chunk.lineStarts.size() ? chunk.lineStarts[at + 1] : chunk.bytes.size();
    static const QRegularExpression terminalCodes("\x1b\\[[0-9;]*[A-Za-z]");
    const QString text = toQt(llvm::StringRef(chunk.bytes).slice(chunk.lineStarts[at], end).rtrim("\r\n"));
    // As on a terminal, a carriage return starts the line afresh.
    return text.section('\r', -1).remove(terminalCodes).replace('\t', "    ");
}

} // namespace fatline::gui
