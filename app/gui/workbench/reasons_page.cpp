#include "app/gui/workbench/reasons_page.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/table.h"
#include "app/gui/widgets/theme.h"
#include "core/support/path.h"

#include <QBoxLayout>
#include <QPainter>

namespace fatline::gui {
namespace {

QString amount(const OccupancyCurve& curve, uint32_t value) {
    return curve.over == Occupancy::Limit::SharedMemory ? toQt(formatBytes(value)) : QString::number(value);
}

} // namespace

class ReasonsPage::Chart : public QWidget {
public:
    Chart() {
        named(this, "occupancyCurves", ReasonsPage::tr("Occupancy curves"));
        setFixedHeight(7 * fontMetrics().height());
    }

    void setCode(std::shared_ptr<const KernelCode> code) {
        m_code = std::move(code);
        QStringList lines;
        for (const OccupancyCurve& curve : m_code ? std::span(m_code->curves) : std::span<const OccupancyCurve>()) {
            QStringList steps;
            for (const auto& [value, percent] : curve.steps)
                steps << QString("≤%1: %2%").arg(amount(curve, value)).arg(percent);
            lines << ReasonsPage::tr("Occupancy by %1: %2").arg(toQt(describe(curve.over)), steps.join(", "));
        }
        setAccessibleDescription(lines.join('\n'));
        setToolTip(plainToolTip(lines.join("\n\n")));
        setVisible(!lines.isEmpty());
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const int each = width() / 3;
        for (const auto& [index, curve] : llvm::enumerate(m_code->curves))
            paintCurve(painter, curve, QRect(int(index) * each, 0, each, height()).adjusted(8, 4, -8, 0));
    }

private:
    void paintCurve(QPainter& painter, const OccupancyCurve& curve, const QRect& room) const {
        const Occupancy& occupancy = *m_code->kernel.copy.occupancy;
        const int line = fontMetrics().height();
        const QRectF plot = room.adjusted(0, line + 4, 0, -line - 2);
        const auto point = [&](uint32_t value, uint32_t percent) {
            return QPointF(plot.left() + plot.width() * value / curve.steps.back().first,
                           plot.bottom() - plot.height() * percent / 100);
        };
        painter.setPen(occupancy.limit == curve.over ? theme().warning : theme().text);
        painter.drawText(room, Qt::AlignTop,
                         fontMetrics().elidedText(toQt(describe(curve.over)) + ": " + amount(curve, curve.current),
                                                  Qt::ElideRight, room.width()));
        painter.fillRect(plot, theme().window);
        painter.setPen(theme().muted);
        painter.drawText(room, Qt::AlignBottom, "0");
        painter.drawText(room, Qt::AlignBottom | Qt::AlignRight, amount(curve, curve.steps.back().first));
        QPolygonF steps;
        uint32_t from = 0;
        for (const auto& [value, percent] : curve.steps)
            steps << point(std::exchange(from, value), percent) << point(value, percent);
        painter.setPen(QPen(theme().accent, 1.5));
        painter.drawPolyline(steps);
        painter.setPen(theme().text);
        painter.setBrush(theme().warning);
        painter.drawEllipse(point(curve.current, occupancy.percent()), 4, 4);
        painter.drawText(room, Qt::AlignBottom | Qt::AlignHCenter, QString("%1%").arg(occupancy.percent()));
    }

    std::shared_ptr<const KernelCode> m_code;
};

ReasonsPage::ReasonsPage(const Workbench& workbench)
    : m_workbench(workbench), m_chart(new Chart), m_mix(named(makeParagraph(), "instructionMix", {})),
      m_findings(new Table("codeFindings", tr("The lines that matter"), -1)) {
    m_mix->setMargin(8);
    QBoxLayout* column = makeColumn(this);
    column->addWidget(m_chart);
    column->addWidget(m_mix);
    column->addWidget(m_findings, 1);
    connect(&workbench, &Workbench::compiled, this, &ReasonsPage::refresh);
    connect(m_findings, &Table::cellChosen, this, [this](int row) { emit placeChosen(m_places[row]); });
    refresh();
}

void ReasonsPage::refresh() {
    const std::shared_ptr<const KernelCode>& code = m_workbench.code();
    m_chart->setCode(code);
    m_places.clear();
    std::vector<Cell> findings;
    const auto add = [&](const SourceLocation& place, const QString& text, Cell::Mark mark) {
        m_places.push_back(place);
        findings.push_back({text, mark});
    };
    QStringList mix;
    if (code) {
        for (const auto& [kind, count] : llvm::enumerate(code->mix))
            if (count > 0 && code->form != CodeForm::Ir)
                mix << toQt(describe(static_cast<InstructionClass>(kind))) + QString(u'\u00a0') +
                           QString::number(count);
        if (code->peakLine)
            add(code->ownLineOf(*code->peakLine),
                tr("Most live registers: %1").arg(*code->listing.lines[*code->peakLine].liveRegisters),
                Cell::Mark::None);
        std::vector<std::pair<SourceLocation, SpillCount>> spills(code->spills.begin(), code->spills.end());
        std::ranges::sort(spills, std::greater(),
                          [](const auto& each) { return each.second.stores + each.second.reloads; });
        for (const auto& [place, count] : spills)
            add(place, tr("Spills: %1, reloads: %2").arg(count.stores).arg(count.reloads), Cell::Mark::Warning);
        for (const Diagnostic& remark : remarksOf(*code, m_workbench.study()->archs.front()))
            add(remark.location, toQt(remark.message), Cell::Mark::Muted);
    }
    showText(m_mix, mix.isEmpty() ? QString() : tr("Instruction mix: %1").arg(dotted(mix)));
    m_findings->setContent(
        {{{tr("Line")}, {tr("Finding")}},
         findings.size(),
         [findings, places = m_places](size_t row, int column) {
             return column == 0 ? Cell{toQt(toString(SourceLocation{fileName(places[row].file), places[row].line}))}
                                : findings[row];
         }},
        {});
}

} // namespace fatline::gui
