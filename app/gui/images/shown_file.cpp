#include "app/gui/images/shown_file.h"

#include "app/gui/models/qt_text.h"

namespace fatline::gui {

QString KernelText::value(const KernelCopy& copy, Metric metric) {
    const QString text = toQt(formatMetric(copy, metric));
    return text == "-" ? QString(u'–') : text;
}

QStringList KernelText::facts(const KernelCopy& copy) {
    QStringList facts;
    for (const Metric metric : allMetrics)
        if (metric != Metric::Occupancy && copy.value(metric))
            facts << tr("%1: %2").arg(toQt(describe(metric)), value(copy, metric));
    if (const auto& occupancy = copy.occupancy) {

        const QString percent = value(copy, Metric::Occupancy);
        const QString size = QString::number(occupancy->blockSize);
        facts << (occupancy->limit == Occupancy::Limit::None
                      ? tr("Occupancy: %1 with blocks of %2").arg(percent, size)
                      : tr("Occupancy: %1 with blocks of %2, limited by %3")
                            .arg(percent, size, toQt(describe(occupancy->limit))));
    }
    return facts;
}

QString KernelText::bytes(uint64_t count) {
    return toQt(formatBytes(count));
}

QString KernelText::problems(const Diagnostics& diagnostics) {
    constexpr size_t mostShown = 2;
    QStringList lines;
    for (const Diagnostic& diagnostic : llvm::ArrayRef(diagnostics).take_front(mostShown))
        lines << dotted({toQt(diagnostic.message), toQt(diagnostic.explanation), toQt(diagnostic.fix)});
    if (diagnostics.size() > mostShown)
        lines << tr("More problems: %1. 'fatline inspect --kernels' prints them all.")
                     .arg(diagnostics.size() - mostShown);
    return lines.join('\n');
}

} // namespace fatline::gui
