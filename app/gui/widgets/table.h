#pragma once

#include <QAbstractTableModel>
#include <QTableView>

#include <functional>

namespace fatline::gui {

/// What one cell shows. It is made when the cell is painted, so a table of any length costs nothing to fill.
struct Cell {
    enum class Mark { None, Muted, Good, Warning, Bad };

    QString text;
    Mark mark = Mark::None;
    QString toolTip; ///< empty: the text
};

struct TableContent {
    struct Column {
        QString title;
        bool isNumeric = false;
    };

    QList<Column> columns;
    size_t rows = 0;
    std::function<Cell(size_t row, int column)> cell; ///< must own what it reads
};

class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setContent(TableContent content);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    TableContent m_content;
};

/// A read-only list of any length.
class Table : public QTableView {
    Q_OBJECT

public:
    /// `wideColumn` takes the width that the others leave; -1 is the last.
    Table(const char* objectName, const QString& spoken, int wideColumn);

    /// `emptyText` shows while there are no rows.
    void setContent(TableContent content, const QString& emptyText);

    /// Makes the headings clickable. The owner does the sorting.
    void offerSorting(std::function<void()> sort);
    int sortColumn() const;
    bool sortsDescending() const;

signals:
    /// By a click or the keyboard.
    void cellChosen(int row, int column);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitWideColumn();

    TableModel* m_model;
    int m_wideColumn;
};

} // namespace fatline::gui
