#pragma once

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/table.h"
#include "core/images/analysis/comparison.h"

namespace fatline::gui {

/// The new value, marked as better or worse by more than its colour.
inline Cell figureCell(const MetricChange& figure) {
    const QString value = toQt(formatMetric(figure.metric, figure.after));
    if (figure.before == figure.after)
        return {value};
    return {(figure.after > figure.before ? "▲ " : "▼ ") + value,
            figure.loss() > 0 ? Cell::Mark::Warning : Cell::Mark::Good, toQt(describe(figure))};
}

} // namespace fatline::gui
