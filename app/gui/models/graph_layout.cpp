#include "app/gui/models/graph_layout.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/StringMap.h>

namespace fatline::gui {
namespace {

constexpr size_t mostCurves = 48;       // into one column, from other rows
constexpr size_t mostExpandedJobs = 16; // in a target whose rows all start expanded

bool isOfLink(const Job& job) {
    return job.source.empty() && job.stage != Stage::Prelude;
}

/// For each job, those drawn as leading to it. A tool's inner steps stand between its inputs and itself.
std::vector<std::vector<int>> predecessors(const JobGraph& graph) {
    const std::vector<Job>& jobs = graph.jobs();
    const auto indexOf = [&](const std::string& id) {
        const Job* job = graph.find(id);
        return job ? static_cast<int>(job - jobs.data()) : -1;
    };
    std::vector<std::vector<int>> before(jobs.size());
    std::vector<bool> isUsed(jobs.size());
    for (size_t at = 0; at < jobs.size(); ++at) {
        for (const Job* job = &jobs[at]; job && before[at].empty(); job = graph.find(job->parent))
            for (const std::string& need : job->needs)
                if (const int index = indexOf(need); index >= 0 && need != jobs[at].parent)
                    before[at].push_back(index);
        for (const int index : before[at])
            isUsed[index] = isUsed[index] || !jobs[at].parent.empty();
    }
    std::map<int, std::vector<int>> lastSteps;
    for (size_t at = 0; at < jobs.size(); ++at)
        if (const int parent = jobs[at].parent.empty() ? -1 : indexOf(jobs[at].parent); parent >= 0 && !isUsed[at])
            lastSteps[parent].push_back(at);
    for (auto& [parent, steps] : lastSteps)
        before[parent] = std::move(steps);
    return before;
}

/// The columns of one target. A stage gets a second one where it comes round again, as when HIP compiles the host side
/// after packaging the device code, so that no edge points backwards.
class Columns {
public:
    struct Column {
        std::pair<bool, Stage> kind; ///< those of the link come last
        int id = 0;
    };

    /// Returns the column's id. `earliest` is the greatest position among the job's predecessors, or -1.
    int place(const Job& job, int earliest) {
        const std::pair kind(isOfLink(job), job.stage);
        const auto from = order.begin() + std::max(earliest, 0);
        if (const auto same = std::ranges::find(from, order.end(), kind, &Column::kind); same != order.end())
            return same->id;
        const auto later = std::find_if(order.begin() + (earliest + 1), order.end(),
                                        [&](const Column& each) { return each.kind > kind; });
        return order.insert(later, {kind, static_cast<int>(order.size())})->id;
    }

    int positionOf(int id) const { return std::ranges::find(order, id, &Column::id) - order.begin(); }

    std::vector<Column> order;
};

class Arranger {
public:
    Arranger(const JobGraph& graph, const RowChoices& expanded, qreal unit)
        : m_jobs(graph.jobs()), m_expanded(expanded), m_unit(unit), m_before(predecessors(graph)),
          m_columnOfJob(m_jobs.size(), -1) {
        m_layout.nodeOfJob.assign(m_jobs.size(), -1);
        m_layout.gap = 1.7 * unit;
    }

    GraphLayout arrange(const std::vector<int>& shown) && {
        llvm::MapVector<llvm::StringRef, std::vector<int>> byTarget;
        for (const int job : shown)
            byTarget[m_jobs[job].target].push_back(job);
        for (const auto& [target, jobs] : byTarget)
            addBand(target.str(), jobs);
        addEdges(shown);
        m_layout.size.setHeight(m_y);
        return std::move(m_layout);
    }

private:
    qreal nodeWidth() const { return 8.4 * m_unit; }
    qreal pitch() const { return 3.05 * m_unit; }
    qreal labelWidth() const { return 8.2 * m_unit; }
    qreal left(int position) const { return labelWidth() + m_unit + position * (nodeWidth() + m_layout.gap); }

    void placeInColumns(int index, Columns& columns) {
        if (m_columnOfJob[index] != -1)
            return;
        m_columnOfJob[index] = -2;
        int earliest = -1;
        const auto isHere = [&](int other) { return m_jobs[other].target == m_jobs[index].target && m_isShown[other]; };
        // First all of them, since placing one can move the column of another.
        for (const int other : m_before[index])
            if (isHere(other))
                placeInColumns(other, columns);
        for (const int other : m_before[index])
            if (isHere(other) && m_columnOfJob[other] >= 0)
                earliest = std::max(earliest, columns.positionOf(m_columnOfJob[other]));
        m_columnOfJob[index] = columns.place(m_jobs[index], earliest);
    }

    void addBand(const std::string& target, const std::vector<int>& jobs) {
        m_isShown.resize(m_jobs.size());
        for (const int job : jobs)
            m_isShown[job] = true;
        Columns columns;
        llvm::MapVector<llvm::StringRef, std::vector<int>> bySource;
        std::vector<int> linkJobs;
        for (const int index : jobs) {
            const Job& job = m_jobs[index];
            placeInColumns(index, columns);
            (isOfLink(job) ? linkJobs : bySource[job.stage == Stage::Prelude ? llvm::StringRef() : job.source])
                .push_back(index);
        }

        const qreal right = left(columns.order.size()) - m_layout.gap;
        m_layout.size.setWidth(std::max(m_layout.size.width(), right + m_unit));
        m_y += 0.4 * m_unit;
        m_layout.bands.push_back({{0.7 * m_unit, m_y, labelWidth(), 1.6 * m_unit}, target});
        for (const auto& [position, column] : llvm::enumerate(columns.order))
            m_layout.columns.push_back({{left(position), m_y, nodeWidth(), 1.6 * m_unit}, column.kind.second});
        m_y += 2 * m_unit;

        const qreal top = m_y;
        bool isFirst = true;
        for (const auto& [source, members] : bySource) {
            const bool startsExpanded =
                !source.empty() && (std::exchange(isFirst, false) || jobs.size() - linkJobs.size() <= mostExpandedJobs);
            addRow(target + "\n" + source.str(), source.str(), members, columns, startsExpanded);
        }
        // Near the top, so that the link stays in sight however many sources there are.
        const qreal linkHeight = addNodes(linkJobs, columns, -1, true, top, std::min(m_y - top, 6 * pitch()));
        m_y = std::max(m_y, top + linkHeight) + 0.4 * m_unit;
    }

    void addRow(std::string key, std::string source, const std::vector<int>& jobs, const Columns& columns,
                bool isExpanded) {
        if (const auto choice = m_expanded.find(m_expanded.contains(key) ? key : ""); choice != m_expanded.end())
            isExpanded = choice->second;
        const qreal height = addNodes(jobs, columns, m_layout.rows.size(), isExpanded, m_y, 0);
        m_layout.rows.push_back(
            {{0.5 * m_unit, m_y, labelWidth(), 2.6 * m_unit}, std::move(key), std::move(source), isExpanded});
        m_y += height + (height > pitch() ? 0.6 * m_unit : 0);
    }

    /// Centres each column's stack, and returns the height that they took.
    qreal addNodes(const std::vector<int>& jobs, const Columns& columns, int row, bool isExpanded, qreal top,
                   qreal height) {
        std::vector<std::vector<int>> stacks(columns.order.size());
        for (const int job : jobs)
            stacks[columns.positionOf(m_columnOfJob[job])].push_back(job);
        const auto heightOf = [&](const std::vector<int>& stack) { return pitch() * (isExpanded ? stack.size() : 1); };
        for (const std::vector<int>& stack : stacks)
            height = std::max(height, heightOf(stack));
        for (const auto& [position, stack] : llvm::enumerate(stacks)) {
            qreal y = top + (height - heightOf(stack)) / 2;
            for (const int job : stack) {
                if (isExpanded || job == stack.front()) {
                    m_layout.nodes.push_back({QRectF(left(position), y, nodeWidth(), 2.6 * m_unit).toRect(), {}, row});
                    y += pitch();
                }
                m_layout.nodes.back().jobs.push_back(job);
                m_layout.nodeOfJob[job] = m_layout.nodes.size() - 1;
            }
        }
        return height;
    }

    void addEdges(const std::vector<int>& shown) {
        using Style = GraphLayout::Edge::Style;
        std::vector<GraphLayout::Edge>& edges = m_layout.edges;
        for (const int job : shown)
            for (const int other : m_before[job])
                if (const int from = m_layout.nodeOfJob[other], to = m_layout.nodeOfJob[job]; from >= 0 && from != to)
                    edges.push_back({from, to, m_jobs[other].stage == Stage::Prelude ? Style::Quiet : Style::Curve});
        llvm::sort(edges);
        edges.erase(llvm::unique(edges), edges.end());

        const auto crosses = [&](const GraphLayout::Edge& edge) {
            return edge.style == Style::Curve && m_layout.nodes[edge.from].row != m_layout.nodes[edge.to].row;
        };
        const auto columnOf = [&](const GraphLayout::Edge& edge) {
            const GraphLayout::Node& node = m_layout.nodes[edge.to];
            return std::pair<std::string_view, qreal>(m_jobs[node.jobs.front()].target, node.rect.left());
        };
        std::map<std::pair<std::string_view, qreal>, size_t> arriving;
        for (const GraphLayout::Edge& edge : edges)
            if (crosses(edge))
                ++arriving[columnOf(edge)];
        for (GraphLayout::Edge& edge : edges)
            if (crosses(edge) && arriving[columnOf(edge)] > mostCurves)
                edge.style = Style::Trunk;
    }

    const std::vector<Job>& m_jobs;
    const RowChoices& m_expanded;
    qreal m_unit;
    std::vector<std::vector<int>> m_before;
    std::vector<int> m_columnOfJob; ///< -1: not placed; -2: being placed
    std::vector<bool> m_isShown;
    GraphLayout m_layout;
    qreal m_y = 0;
};

} // namespace

GraphLayout layOutGraph(const JobGraph& graph, const std::vector<int>& shown, const RowChoices& expanded, qreal unit) {
    return Arranger(graph, expanded, unit).arrange(shown);
}

} // namespace fatline::gui
