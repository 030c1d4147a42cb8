#include "app/gui/panels/timeline_page.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/parts.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QToolButton>
#include <QTreeWidget>

namespace fatline::gui {
namespace {

QTreeWidget* makeTotals(const char* objectName, const QString& heading) {
    auto* table = named(new QTreeWidget, objectName, heading);
    setUpList(table);
    table->setHeaderLabels({heading, TimelinePage::tr("Jobs"), TimelinePage::tr("Time"), TimelinePage::tr("Memory")});
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column < 4; ++column)
        table->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    return table;
}

void fillTotals(QTreeWidget* table, const std::vector<Timeline::Total>& totals) {
    table->clear();
    table->setHidden(totals.empty());
    for (const Timeline::Total& total : totals) {
        auto* row = new QTreeWidgetItem(table, {total.name, QString::number(total.jobs), formatDuration(total.time),
                                                toQt(formatBytes(total.peakMemory))});
        for (int column = 1; column < 4; ++column)
            row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
}

} // namespace

TimelinePage::TimelinePage(Workspace& workspace)
    : m_workspace(workspace), m_chart(named(new TimelineChart(workspace.board), "timeline", tr("Timeline"))),
      m_summary(makeParagraph({}, Tone::Muted)), m_byArch(makeTotals("totalsByArch", tr("Arch"))),
      m_byStage(makeTotals("totalsByStage", tr("Stage"))), m_byNode(makeTotals("totalsByNode", tr("Node"))) {
    m_summary->setObjectName("timelineSummary");
    QToolButton* save = makeIconButton("export", tr("Export as a Chrome trace"), [this] {
        exportFile(this, "trace.json", tr("Traces (*.json)"), [this] { return chromeTrace(m_chart->timeline()); });
    });
    QBoxLayout* column = makeColumn(this);
    column->addWidget(m_chart, 1);
    QBoxLayout* totals = makeRow({m_byArch, m_byStage, m_byNode}, 6);
    totals->setSpacing(14);
    column->addLayout(totals, 1);
    QBoxLayout* bar = makeRow({m_summary, save}, 6);
    bar->setStretch(0, 1);
    column->addLayout(bar);
    setFocusProxy(m_chart);

    m_tick.setSingleShot(true);
    m_tick.callOnTimeout(this, &TimelinePage::refresh);
    connect(&workspace.board, &JobBoard::statesChanged, this, [this] {
        if (isVisible() && !m_tick.isActive())
            m_tick.start(0);
    });
}

void TimelinePage::showEvent(QShowEvent*) {
    refresh();
}

void TimelinePage::refresh() {
    const BuildRun& build = m_workspace.board.lastWork();
    m_chart->setTimeline(makeTimeline(build, Timeline::Duration(build.started.msecsTo(QDateTime::currentDateTime()))));
    const Timeline& timeline = m_chart->timeline();
    fillTotals(m_byArch, timeline.byArch);
    fillTotals(m_byStage, timeline.byStage);
    fillTotals(m_byNode, timeline.byNode);
    static_cast<QBoxLayout*>(layout())->setStretch(1, timeline.spans.empty() ? 0 : 1);
    const QString figures = tr("%1 in all · critical path (underlined) %2 · memory at most %3")
                                .arg(formatDuration(timeline.length), formatDuration(timeline.criticalPath),
                                     toQt(formatBytes(timeline.peakMemory)));
    m_summary->setText(timeline.spans.empty() ? QString() : dotted({formatMoment(build.started), figures}));
    if (m_workspace.builder.activity() == Builder::Activity::Building && isVisible())
        m_tick.start(250);
}

} // namespace fatline::gui
