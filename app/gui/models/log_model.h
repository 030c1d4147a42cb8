#pragma once

#include <QAbstractListModel>
#include <QTimer>

#include <deque>

namespace fatline::gui {

/// What tools printed, a row for each line. It keeps bytes, and makes text only of the rows that are shown.
class LogModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// Beyond this many bytes or lines, the oldest are dropped.
    explicit LogModel(size_t byteLimit = size_t{512} << 20, size_t lineLimit = 4'000'000);

    /// Returns at once; the rows follow, a bounded amount in each turn of the event loop.
    void append(std::string bytes);
    void clear();
    bool isSettled() const { return m_waiting.empty(); }

    QByteArray bytes() const;
    int longestLine() const { return m_longest; }
    /// The next row after `row` that holds the text, wrapping round; -1 if there is none.
    int find(const QString& text, int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    /// Whole lines, except that the last chunk may end in an open one.
    struct Chunk {
        std::string bytes;
        std::vector<uint32_t> lineStarts;
        size_t firstLine = 0;
    };

    void takeWaiting();
    void add(std::string_view bytes);
    void dropOldest();

    size_t m_byteLimit, m_lineLimit;
    std::deque<std::string> m_waiting;
    size_t m_taken = 0; ///< of the first that waits
    std::deque<Chunk> m_chunks;
    size_t m_size = 0, m_firstLine = 0, m_endLine = 0;
    int m_rows = 0; ///< those that views have been told of
    int m_longest = 0;
    QTimer m_timer;
};

} // namespace fatline::gui
