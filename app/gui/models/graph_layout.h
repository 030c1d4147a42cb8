#pragma once

#include "core/graph/job_graph.h"

#include <QRectF>

#include <map>

namespace fatline::gui {

/// Where everything in the job graph goes. It depends on nothing but the jobs' order and edges, so an edit that only
/// changes commands moves nothing.
struct GraphLayout {
    struct Node {
        QRectF rect;
        std::vector<int> jobs; ///< several where a row is collapsed
        int row = -1;          ///< -1 for the jobs of a link
    };
    /// The jobs of one source, or a target's preludes.
    struct Row {
        QRectF label;
        std::string key;
        std::string source;
        bool isExpanded = true;
    };
    struct Column {
        QRectF heading;
        Stage stage = Stage::Compile;
    };
    struct Band {
        QRectF heading;
        std::string target;
    };
    struct Edge {
        enum class Style {
            Curve,
            Trunk, ///< one of so many that they share a vertical line
            Quiet, ///< drawn only while one of its ends is selected
        };
        int from = 0, to = 0;
        Style style = Style::Curve;

        auto operator<=>(const Edge&) const = default;
    };

    std::vector<Node> nodes;
    std::vector<Row> rows;
    std::vector<Column> columns;
    std::vector<Band> bands;
    std::vector<Edge> edges;
    std::vector<int> nodeOfJob; ///< -1 for a job that is not shown
    QSizeF size;
    qreal gap = 0; ///< between columns
};

/// By GraphLayout::Row::key; the empty key stands for every other row.
using RowChoices = std::map<std::string, bool, std::less<>>;

/// `unit` is the height of a line of text.
GraphLayout layOutGraph(const JobGraph& graph, const std::vector<int>& shown, const RowChoices& expanded, qreal unit);

} // namespace fatline::gui
