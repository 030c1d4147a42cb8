#include "app/gui/images/runs_on_page.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/path_dialog.h"
#include "core/gpu/catalogue.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QPushButton>

namespace fatline::gui {
namespace {

QStringList gpuNames() {
    QStringList products;
    QStringList archs;
    for (const Processor& processor : processors()) {
        products << toQtList(processor.products);
        if (isOneGpu(processor.name))
            archs << toQt(processor.name);
    }
    products.sort();
    return products + archs;
}

Cell fateCell(ImageFate fate, Coverage coverage) {
    switch (fate) {
    case ImageFate::Loads: return {RunsOnPage::tr("Loads"), Cell::Mark::Good};
    case ImageFate::Compiled: return {RunsOnPage::tr("Compiled at start"), Cell::Mark::Good};
    case ImageFate::PassedOver: return {RunsOnPage::tr("Passed over"), Cell::Mark::Muted};
    case ImageFate::LinkInput: return {RunsOnPage::tr("Link input"), Cell::Mark::Muted};
    case ImageFate::Refused: break;
    }
    return {RunsOnPage::tr("Does not load"), coverage == Coverage::None ? Cell::Mark::Bad : Cell::Mark::Muted};
}

} // namespace

RunsOnPage::RunsOnPage()
    : m_gpu(named(new QComboBox, "runsOnGpu", tr("GPU to run on"))),
      m_prune(makeButton(tr("Save a Copy for It…"), "prune",
                         [this] {
                             if (const QString path =
                                     choosePath(this, shown().computer, Wanted::NewFile,
                                                tr("Save a copy with only the images that this GPU needs"));
                                 !path.isEmpty())
                                 savePrunedCopy(path);
                         })),
      m_summary(makeParagraph()), m_notes(makeParagraph({}, Tone::Muted)),
      m_table(new Table("runsOnList", tr("What becomes of the images"), -1)) {
    m_summary->setObjectName("runsOnSummary");
    m_notes->setMargin(6);
    m_gpu->setEditable(true);
    m_gpu->setInsertPolicy(QComboBox::NoInsert);
    m_gpu->addItems(gpuNames());
    m_gpu->setCurrentIndex(-1);
    m_gpu->lineEdit()->setPlaceholderText(tr("MI250, H100, sm_86…"));
    m_gpu->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_gpu->completer()->setFilterMode(Qt::MatchContains);

    QBoxLayout* row = makeRow({m_gpu}, 6);
    row->addWidget(m_summary, 1);
    row->addWidget(m_prune);
    m_notes->setObjectName("runsOnNotes");
    QBoxLayout* column = makeColumn(this);
    column->addLayout(row);
    column->addWidget(m_table, 1);
    column->addWidget(m_notes);
    connect(m_gpu, &QComboBox::currentTextChanged, this, &RunsOnPage::refresh);
}

void RunsOnPage::refresh() {
    m_judging.drop();
    m_summary->clear();
    m_prune->hide();
    showText(m_notes, {});
    const bool hasImages = shown().file && !shown().file->images.empty();
    m_table->setContent({}, hasImages ? tr("Name a GPU, by product or by arch, to see which images it loads.")
                                      : shown().emptyText);
    const QString typed = m_gpu->currentText().trimmed();
    if (!hasImages)
        return;
    if (typed.isEmpty()) {
        m_judging.start([file = shown()](const std::stop_token& stop) { return file.ask<&session::whereItRuns>(stop); },
                        [this](const Strings& lines) { showText(m_notes, toQtList(lines).join('\n')); });
        return;
    }
    const Result<TargetId> gpu = findGpu(typed.toStdString());
    if (!gpu) {
        setTone(m_summary, Tone::Muted);
        m_summary->setText(KernelText::problems({gpu.error()}));
        return;
    }
    m_judging.start(
        [file = shown(), id = *gpu](const std::stop_token& stop) { return file.ask<&session::verdictOn>(id, stop); },
        [this](const Result<RunsOn>& verdict) {
            verdict ? showVerdict(*verdict) : showText(m_notes, toQt(verdict.error().message));
        });
}

void RunsOnPage::savePrunedCopy(const QString& path) {
    const Result<TargetId> gpu = findGpu(m_gpu->currentText().trimmed().toStdString());
    if (!gpu || !shown().file)
        return;
    m_pruning.start(
        [file = shown(), gpus = std::vector{*gpu}, path](std::stop_token) {
            return file.computer.ask<&session::prune>(file.name.path, gpus, path.toStdString());
        },
        [this](const session::Pruning& pruning) {
            showText(m_notes, dotted({toQt(pruning.summary), KernelText::problems(pruning.diagnostics)}));
        });
}

void RunsOnPage::showVerdict(const RunsOn& verdict) {
    m_prune->setVisible(verdict.coverage != Coverage::None || verdict.containers == 0);
    constexpr std::array tones{Tone::Error, Tone::Warning, Tone::Heading};
    setTone(m_summary, tones.at(static_cast<size_t>(verdict.coverage)));
    m_summary->setText(toQt(verdict.summary));
    showText(m_notes, toQtList(verdict.notes).join(' '));
    const auto cell = [groups = verdict.groups, coverage = verdict.coverage](size_t row, int column) -> Cell {
        const FateGroup& group = groups[row];
        switch (column) {
        case 0: return {toQt(group.variant)};
        case 1: return {QString::number(group.images)};
        case 2: return fateCell(group.fate, coverage);
        default: return {group.fate == ImageFate::Loads ? QString() : toQt(group.reason)};
        }
    };
    m_table->setContent(
        {{{tr("Arch")}, {tr("Images"), true}, {tr("Status")}, {tr("Why")}}, verdict.groups.size(), cell},
        shown().emptyText);
}

} // namespace fatline::gui
