#pragma once

#include "core/support/diagnostic.h"

#include <QAbstractItemModel>

namespace fatline::gui {

struct ProblemFilter {
    std::string arch;  ///< empty: any
    std::string stage; ///< empty: any
    Severity least = Severity::Note;
};

/// The diagnostics of the preview, and of the last build, run and export, errors first, each with its notes below it.
class ProblemsModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum class Source { Preview, Build, Run, Export };
    enum Column { Message, Location, SeenOn, ColumnCount };

    void set(Source source, Diagnostics diagnostics);
    /// Drops what the last build said about the settings alone, which the preview will say again if it still holds.
    void noteEdit();
    void noteApplied(const std::vector<FixIt>& fixIts);
    /// Whether its fix has been applied since the build.
    bool isMended(const Diagnostic& diagnostic) const;
    std::function<bool(const std::vector<SettingEdit>&)> isInSettings;
    void clear();
    void setFilter(const ProblemFilter& filter);

    /// Whatever the filter.
    const std::vector<const Diagnostic*>& all() const { return m_all; }
    /// For a note, the diagnostic that it belongs to. Null for an invalid index.
    const Diagnostic* diagnosticAt(const QModelIndex& index) const;
    SourceLocation locationAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void gather();
    void repaint();

    std::array<Diagnostics, 4> m_bySource;
    std::vector<const Diagnostic*> m_all, m_shown;
    ProblemFilter m_filter;
    std::vector<std::vector<FixIt>> m_applied;
};

/// The message, then the explanation and the fix where they are known, a line each.
QString fullText(const Diagnostic& diagnostic);

} // namespace fatline::gui
