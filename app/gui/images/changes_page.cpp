#include "app/gui/images/changes_page.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/parts.h"
#include "core/session/inspect.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

namespace fatline::gui {
namespace {

Cell::Mark markOf(const Change& change) {
    if (change.kind == Change::Kind::ArchLost || change.kind == Change::Kind::KernelLost)
        return Cell::Mark::Bad;
    if (change.kind == Change::Kind::CodeChanged)
        return Cell::Mark::Muted;
    const bool isWorse = llvm::any_of(change.metrics, [](const MetricChange& metric) { return metric.loss() > 0; });
    return isWorse ? Cell::Mark::Warning : Cell::Mark::Good;
}

Cell changeCell(const Change& change, int column) {
    if (column < 3)
        return column == 0 ? Cell{toQt(describe(change.kind)), markOf(change)}
                           : Cell{toQt(column == 1 ? change.variant : change.kernel)};
    QStringList metrics;
    if (!change.oldKernel.empty())
        metrics << ChangesPage::tr("was %1").arg(toQt(change.oldKernel));
    for (const MetricChange& metric : change.metrics)
        metrics << toQt(describe(metric));
    return {.text = dotted(metrics), .toolTip = metrics.join('\n')};
}

} // namespace

ChangesPage::ChangesPage()
    : m_compare(makeButton(tr("Compare with…"), "compareWith", [this] { emit fileWanted(); })),
      m_copy(makeButton(
          tr("Copy as Markdown"), "copyChanges",
          [this] { QGuiApplication::clipboard()->setText(toQt(session::toMarkdown({*m_comparison, true}))); })),
      m_summary(makeParagraph()), m_table(new Table("changeList", tr("Changes"), -1)) {
    m_summary->setObjectName("changeSummary");
    QBoxLayout* row = makeRow({m_compare}, 6);
    row->addWidget(m_summary, 1);
    row->addWidget(m_copy);
    QBoxLayout* column = makeColumn(this);
    column->addLayout(row);
    column->addWidget(m_table, 1);
    connect(m_table, &Table::cellChosen, this, &ChangesPage::chooseChange);
}

void ChangesPage::refresh() {
    m_recording.drop();
    m_comparing.drop();
    m_compare->setEnabled(shown().kernels != nullptr);
    showNothing(shown().kernels ? tr("Compare this file with another to see what was lost, added or changed.")
                                : shown().emptyText);
}

void ChangesPage::showNothing(const QString& why) {
    m_comparison.reset();
    m_copy->hide();
    m_summary->clear();
    m_table->setContent({}, why);
    emit countChanged(0);
}

void ChangesPage::compareWithBuildBefore() {
    const std::string path = shown().computer.addressOf(shown().name.path);
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(shown().name.written);
    showNothing(tr("Comparing…"));
    // The summary is made now, instruction counts included, because the next build replaces the file.
    const auto record = [shown = shown(), history = m_histories[path], time](std::stop_token stop) mutable {
        if (history.last.time != time)
            if (Result<KernelTable> kernels = shown.ask<&session::countedKernels>(stop))
                history = {history.last, {time, shareLarge(std::move(*kernels))}};
        return std::pair(history, history.before.kernels ? shareLarge(compare(*history.before.kernels,
                                                                              *history.last.kernels, CompareCode::Yes))
                                                         : nullptr);
    };
    m_recording.start(record, [this, path](const std::pair<History, std::shared_ptr<const Comparison>>& result) {
        const auto& [history, comparison] = result;
        m_histories[path] = history;
        if (m_comparison || m_comparing.isBusy())
            return;
        if (comparison)
            showComparison(comparison, tr("Since the build at %1").arg(history.before.time.time().toString()));
        else
            showNothing(tr("After the next build, this shows what that build changed."));
    });
}

void ChangesPage::compareWithFile(const QString& path, bool scan) {
    if (!shown().file)
        return;
    showNothing(tr("Comparing…"));
    const session::DiffRequest request{
        {path.toStdString(), scan}, {shown().file->path, scan}, {}, /*comparesCode=*/true};
    m_comparing.start(
        [request, computer = shown().computer](std::stop_token stop) {
            return computer.ask<&session::diff>(request, stop);
        },
        [this, path](session::Difference difference) {
            const auto error = std::ranges::find(difference.diagnostics, Severity::Error, &Diagnostic::severity);
            if (difference.wasCompared)
                showComparison(shareLarge(std::move(difference.comparison)), tr("Compared with %1").arg(nameOf(path)));
            else
                showNothing(tr("Cannot compare %1: %2").arg(toQt(error->location.file), toQt(error->message)));
        });
}

void ChangesPage::showComparison(std::shared_ptr<const Comparison> comparison, const QString& baseline) {
    m_comparison = std::move(comparison);
    m_copy->show();
    const QString summary = toQt(m_comparison->summary);
    m_summary->setText(dotted({baseline, m_comparison->changes.empty() ? QString() : summary}));
    m_table->setContent(
        {{{tr("Change")}, {tr("Arch")}, {tr("Kernel")}, {tr("Details")}},
         m_comparison->changes.size(),
         [listed = m_comparison](size_t row, int column) { return changeCell(listed->changes[row], column); }},
        summary);
    emit countChanged(m_comparison->changes.size());
}

void ChangesPage::chooseChange(int row) {
    const Change& change = m_comparison->changes[row];
    if (!shown().kernels)
        return;
    const KernelTable& table = *shown().kernels;
    const auto kernel = std::ranges::lower_bound(table.rows, change.kernel, {}, &KernelRow::name);
    if (kernel == table.rows.end() || kernel->name != change.kernel)
        return;
    const auto copy = llvm::find_if(
        kernel->copies, [&](const KernelCopy& each) { return table.columns.all[each.column].name == change.variant; });
    if (copy != kernel->copies.end())
        emit kernelChosen(*copy);
}

} // namespace fatline::gui
