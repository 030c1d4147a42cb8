#pragma once

#include "app/gui/models/arguments.h"
#include "app/gui/models/job_board.h"

#include <QAbstractTableModel>

namespace fatline::gui {

/// The jobs that pass the board's filter, with how each has changed, why the next build runs it, and the gist of its
/// command.
class JobsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Subject, Step, Side, Changes, NextBuild, Outcome, Gist, ColumnCount };

    explicit JobsModel(const JobBoard& board, QObject* parent = nullptr);

    const Job& jobAt(int row) const { return m_plan->graph.jobs()[m_rows[row]]; }
    QModelIndex indexOf(const Job* job) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows.size(); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void follow();
    QString text(const Job& job, int column) const;
    QString gistOf(const Job& job) const;

    const JobBoard& m_board;
    SharedPlan m_plan;
    std::vector<int> m_rows;
};

/// One command, a line to a row. One more row folds and unfolds the noise.
class ArgumentsModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void show(std::vector<ArgumentLine> lines);
    void setFolded(bool folded);
    bool isFolded() const { return m_isFolded; }

    /// Null for the row that folds and unfolds.
    const ArgumentLine* lineAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows.size(); }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void chooseRows();

    std::vector<ArgumentLine> m_lines;
    std::vector<const ArgumentLine*> m_rows;
    bool m_isFolded = true;
};

} // namespace fatline::gui
