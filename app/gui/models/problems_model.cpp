#include "app/gui/models/problems_model.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/theme.h"
#include "core/support/path.h"

#include <set>

namespace fatline::gui {

QString fullText(const Diagnostic& diagnostic) {
    QStringList lines = toQtList({diagnostic.message, diagnostic.explanation, diagnostic.fix});
    lines.removeAll(QString());
    return lines.join('\n');
}

void ProblemsModel::set(Source source, Diagnostics diagnostics) {
    Diagnostics& kept = m_bySource.at(static_cast<size_t>(source));
    if (source == Source::Build && diagnostics.empty())
        m_applied.clear();
    if (kept == diagnostics)
        return;
    beginResetModel();
    kept = std::move(diagnostics);
    gather();
    endResetModel();
}

void ProblemsModel::noteEdit() {
    set(Source::Export, {});
    const Diagnostics& built = m_bySource.at(static_cast<size_t>(Source::Build));
    const auto isFromJob = [](const Diagnostic& each) { return !each.jobs.empty(); };
    if (llvm::all_of(built, isFromJob))
        return repaint();
    const auto kept = llvm::make_filter_range(built, isFromJob);
    set(Source::Build, {kept.begin(), kept.end()});
}

void ProblemsModel::noteApplied(const std::vector<FixIt>& fixIts) {
    m_applied.push_back(fixIts);
    repaint();
}

bool ProblemsModel::isMended(const Diagnostic& diagnostic) const {
    return llvm::is_contained(m_applied, diagnostic.fixIts) ||
           (!diagnostic.edits.empty() && !diagnostic.jobs.empty() && isInSettings && isInSettings(diagnostic.edits));
}

void ProblemsModel::repaint() {
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, 0));
}

void ProblemsModel::clear() {
    for (const Source source : {Source::Preview, Source::Build, Source::Run, Source::Export})
        set(source, {});
}

void ProblemsModel::setFilter(const ProblemFilter& filter) {
    beginResetModel();
    m_filter = filter;
    gather();
    endResetModel();
}

void ProblemsModel::gather() {
    using Identity = std::tuple<std::string_view, std::string_view, int, std::string_view>;
    const auto identity = [](const Diagnostic& each) {
        return Identity(each.message, each.location.file, each.location.line, each.target);
    };
    // A build plans too, and so repeats the preview.
    std::set<Identity> previewed;
    m_all.clear();
    for (const Diagnostics& diagnostics : m_bySource) {
        for (const Diagnostic& each : diagnostics) {
            if (&diagnostics == &m_bySource.front())
                previewed.insert(identity(each));
            else if (previewed.contains(identity(each)))
                continue;
            m_all.push_back(&each);
        }
    }
    llvm::sort(m_all, [](const Diagnostic* a, const Diagnostic* b) {
        return std::tie(a->severity, a) < std::tie(b->severity, b);
    });
    m_shown.clear();
    for (const Diagnostic* each : m_all)
        if (each->severity <= m_filter.least && (m_filter.stage.empty() || each->stage == m_filter.stage) &&
            (m_filter.arch.empty() || llvm::is_contained(each->archs, m_filter.arch)))
            m_shown.push_back(each);
}

// A note's index holds its diagnostic's row plus one; a diagnostic's holds 0.

const Diagnostic* ProblemsModel::diagnosticAt(const QModelIndex& index) const {
    return index.isValid() ? m_shown[index.internalId() ? index.internalId() - 1 : index.row()] : nullptr;
}

SourceLocation ProblemsModel::locationAt(const QModelIndex& index) const {
    const Diagnostic* diagnostic = diagnosticAt(index);
    if (!diagnostic)
        return {};
    return index.internalId() ? diagnostic->notes[index.row()].location : diagnostic->location;
}

QModelIndex ProblemsModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row()) + 1) : QModelIndex();
}

QModelIndex ProblemsModel::parent(const QModelIndex& child) const {
    return child.internalId() ? createIndex(child.internalId() - 1, 0) : QModelIndex();
}

int ProblemsModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return m_shown.size();
    return parent.internalId() || parent.column() != 0 ? 0 : diagnosticAt(parent)->notes.size();
}

QVariant ProblemsModel::data(const QModelIndex& index, int role) const {
    const Diagnostic* diagnostic = diagnosticAt(index);
    if (!diagnostic)
        return {};
    const DiagnosticNote* note = index.internalId() ? &diagnostic->notes[index.row()] : nullptr;
    const Severity severity = note ? Severity::Note : diagnostic->severity;
    const auto text = [&](bool whole) {
        SourceLocation location = locationAt(index);
        if (!whole)
            location.file = fileName(location.file);
        if (index.column() == Message)
            return toQt(note ? note->message : diagnostic->message);
        return toQt(index.column() == Location ? toString(location) : note ? "" : diagnostic->seenOn);
    };
    switch (role) {
    case Qt::DisplayRole: return text(false).left(500).section('\n', 0, 0);
    case Qt::ToolTipRole: return plainToolTip(text(true));
    case Qt::AccessibleDescriptionRole: return toQt(name(severity));
    case Qt::DecorationRole:
        if (index.column() != Message)
            return {};
        return !note && isMended(*diagnostic) ? icon("check", &Theme::success) : icon(severity);
    case Qt::ForegroundRole: return index.column() == Location ? theme().link : QVariant();
    default: return {};
    }
}

QVariant ProblemsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Message"), tr("Location"), tr("Seen on")}.value(section);
}

} // namespace fatline::gui
