#include "app/gui/models/command_models.h"

#include "app/gui/models/job_text.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/theme.h"

namespace fatline::gui {
namespace {

using Change = ArgumentLine::Change;

QColor colourOf(const ArgumentLine& line) {
    if (line.change != Change::None)
        return line.change == Change::Added ? theme().success : theme().error;
    if (line.origin && line.origin->kind == Origin::Kind::Workaround)
        return theme().warning;
    return line.isNoise ? theme().muted : line.option.starts_with('-') ? theme().link : theme().text;
}

} // namespace

JobsModel::JobsModel(const JobBoard& board, QObject* parent) : QAbstractTableModel(parent), m_board(board) {
    connect(&board, &JobBoard::jobsChanged, this, &JobsModel::follow);
    connect(&board, &JobBoard::statesChanged, this, &JobsModel::follow);
    follow();
}

void JobsModel::follow() {
    const bool keepsRows = m_rows == m_board.shownJobs();
    if (!keepsRows)
        beginResetModel();
    m_plan = m_board.sharedPlan();
    m_rows = m_board.shownJobs();
    if (!keepsRows)
        endResetModel();
    else if (!m_rows.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

QModelIndex JobsModel::indexOf(const Job* job) const {
    const Job* own = job ? m_plan->graph.find(job->id) : nullptr;
    const auto found = own ? llvm::find(m_rows, own - m_plan->graph.jobs().data()) : m_rows.end();
    return index(found - m_rows.begin(), 0);
}

QString JobsModel::text(const Job& job, int column) const {
    switch (column) {
    case Subject: return (job.parent.empty() ? "" : "↳ ") + toQt(job.source.empty() ? job.target : job.source);
    case Step: return dotted({JobText::stage(job.stage), toQt(job.tool)});
    case Side: return JobText::side(job);
    case Outcome: {
        const BuildEvent* event = m_board.lastEvent(job.id);
        return dotted({JobText::mark(m_board.markOf(job)),
                       event && event->duration.count() > 0 ? formatDuration(event->duration) : QString()});
    }
    case NextBuild: {
        const StaleJob* stale = m_board.staleness(job);
        return stale ? JobText::outlook(*stale) : m_board.staleCount() ? JobText::mark(Mark::UpToDate) : QString();
    }
    case Gist: return gistOf(job);
    default: break;
    }
    const Job* before = m_board.before(job);
    if (!before)
        return tr("new");
    if (before->command == job.command)
        return {};
    const std::vector<ArgumentLine> lines = argumentLines(job, before);
    return QString("+%1 −%2")
        .arg(std::ranges::count(lines, Change::Added, &ArgumentLine::change))
        .arg(std::ranges::count(lines, Change::Removed, &ArgumentLine::change));
}

QString JobsModel::gistOf(const Job& job) const {
    QStringList changed, own, rest;
    const std::vector<ArgumentLine> lines = argumentLines(job, m_board.before(job));
    for (const ArgumentLine& line : llvm::ArrayRef(lines).drop_front(!lines.empty()).take_front(400)) {
        if (line.change != Change::None)
            changed << (line.change == Change::Added ? "+ " : "− ") + toQt(line.text);
        else if (!line.isNoise)
            (line.origin && line.origin->kind == Origin::Kind::Setting ? own : rest) << toQt(line.text);
    }
    return dotted({changed.join("  "), own.join(' '), rest.join(' ')}).left(600);
}

QVariant JobsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Job& job = jobAt(index.row());
    if (role == Qt::DisplayRole)
        return text(job, index.column());
    if (role == Qt::ToolTipRole)
        return plainToolTip(index.column() == Gist ? toQt(shellLine(job.command)) : text(job, index.column()));
    if (role == Qt::FontRole && index.column() == Gist)
        return codeFont();
    if (role == Qt::ForegroundRole && index.column() == Changes)
        return theme().success;
    if (role == Qt::ForegroundRole && index.column() == NextBuild && !m_board.staleness(job))
        return theme().muted;
    return {};
}

QVariant JobsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Source or target"), tr("Stage"),   tr("Arch"),   tr("Changes"),
                       tr("Next build"),       tr("Outcome"), tr("Command")}
        .value(section);
}

void ArgumentsModel::show(std::vector<ArgumentLine> lines) {
    beginResetModel();
    m_lines = std::move(lines);
    chooseRows();
    endResetModel();
}

void ArgumentsModel::setFolded(bool folded) {
    beginResetModel();
    m_isFolded = folded;
    chooseRows();
    endResetModel();
}

void ArgumentsModel::chooseRows() {
    m_rows.clear();
    for (const ArgumentLine& line : m_lines)
        if (!line.isNoise || !m_isFolded)
            m_rows.push_back(&line);
    if (std::ranges::any_of(m_lines, &ArgumentLine::isNoise))
        m_rows.insert(m_rows.begin() + 2, nullptr);
}

const ArgumentLine* ArgumentsModel::lineAt(const QModelIndex& index) const {
    return index.isValid() ? m_rows[index.row()] : nullptr;
}

QVariant ArgumentsModel::data(const QModelIndex& index, int role) const {
    const ArgumentLine* line = lineAt(index);
    if (!line) {
        if (role != Qt::DisplayRole || !index.isValid())
            return role == Qt::ForegroundRole ? theme().muted : QVariant();
        const auto count = std::ranges::count_if(m_lines, &ArgumentLine::isNoise);
        return m_isFolded ? "▸ " + tr("show %1 routine options").arg(count)
                          : "▾ " + tr("fold %1 routine options").arg(count);
    }
    switch (role) {
    case Qt::DisplayRole: {
        constexpr std::array marks{"  ", "+ ", "− "};
        const bool isProgram = index.row() == 0 && line->change == Change::None;
        return (isProgram ? "" : marks.at(static_cast<size_t>(line->change))) + toQt(line->text);
    }
    case Qt::ToolTipRole: return plainToolTip((toQt(line->text) + "\n" + ArgumentText::explanation(*line)).trimmed());
    case Qt::ForegroundRole: return colourOf(*line);
    case Qt::BackgroundRole:
        if (line->change == Change::None)
            return {};
        return line->change == Change::Added ? theme().added : theme().removed;
    case Qt::FontRole: {
        QFont font = codeFont();
        font.setBold(line->origin && line->origin->kind == Origin::Kind::Setting);
        return font;
    }
    default: return {};
    }
}

} // namespace fatline::gui
