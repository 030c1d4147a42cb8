#include "app/gui/workbench/variants_page.h"

#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/workbench/figure_cell.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace fatline::gui {
namespace {

constexpr std::array shownMetrics{Metric::Registers, Metric::Spills, Metric::Occupancy, Metric::CodeSize};

const StudiedKernel* kernelIn(const Trial& trial, const std::string& arch, const std::string& name) {
    const auto found = trial.kernels.find(arch);
    return found == trial.kernels.end() ? nullptr : findKernel(found->second, name);
}

std::vector<Cell> rowOf(Cell title, const KernelCopy& before, const StudiedKernel* after) {
    std::vector<Cell> cells{std::move(title)};
    for (const Metric metric : shownMetrics)
        cells.push_back(after && before.value(metric) && after->copy.value(metric)
                            ? figureCell({metric, *before.value(metric), *after->copy.value(metric)})
                            : Cell{"–"});
    return cells;
}

} // namespace

VariantsPage::VariantsPage(Workspace& workspace)
    : m_workspace(workspace), m_setting(named(new QComboBox, "variedSetting", tr("A setting, and values to try"))),
      m_allKernels(named(new QCheckBox(tr("All kernels")), "allKernels", {})),
      m_table(new Table("variants", tr("Figures by setting"), 0)), m_note(named(makeParagraph(), "variantNote", {})),
      m_apply(makeButton(tr("Apply"), "applyVariant", [this] {
          if (const Status done = m_workspace.document.edit(std::vector(chosenTrial()->edits)); !done)
              showError(this, toQt(done.error().message));
      })) {
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_setting->setEditable(true);
    m_setting->addItems({"device_opt=1,2,3,s", "defines=TILE=8,16,32",
                         "device_flags=--gpu-max-threads-per-block=128,256", "device_flags=--maxrregcount=64,128",
                         "toolchain=clang,nvcc", "offload_linker_args=--lto-O2"});
    m_setting->setCurrentIndex(-1);
    m_setting->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_setting->lineEdit()->setPlaceholderText(tr("KEY=A,B,…"));
    const auto start = [this] {
        m_workspace.workbench.vary(variationsIn(m_setting->currentText().trimmed().toStdString()));
    };
    QBoxLayout* top = makeRow({m_setting, makeButton(tr("Try"), "tryVariants", start), m_allKernels}, 6);
    top->setStretchFactor(m_setting, 1);
    QBoxLayout* bottom = makeRow({m_note, m_apply}, 6);
    bottom->setStretchFactor(m_note, 1);
    QBoxLayout* column = makeColumn(this);
    column->addLayout(top);
    column->addWidget(m_table, 1);
    column->addLayout(bottom);
    connect(m_setting->lineEdit(), &QLineEdit::returnPressed, this, start);
    connect(m_allKernels, &QCheckBox::toggled, this, &VariantsPage::refresh);
    connect(m_table, &Table::cellChosen, this, &VariantsPage::followChoice);
    connect(&workspace.workbench, &Workbench::trialsChanged, this, &VariantsPage::refresh);
}

void VariantsPage::showEvent(QShowEvent*) {
    refresh();
}

void VariantsPage::refresh() {
    Workbench& workbench = m_workspace.workbench;
    if (!isVisible())
        return;
    const KernelCode* code = workbench.code().get();
    const ArchCode* arch = code ? &workbench.study()->archs.front() : nullptr;
    if (code && workbench.trials().empty() && !workbench.isVarying())
        return workbench.vary(likelyVariations(*workbench.study(), *arch, {code->kernel}));
    std::vector<std::vector<Cell>> rows;
    m_trialOfRow.clear();
    for (const StudiedKernel& kernel : code ? std::span(arch->kernels) : std::span<const StudiedKernel>()) {
        if (!m_allKernels->isChecked() && kernel.name != code->kernel.name)
            continue;
        rows.push_back(rowOf({toQt(kernel.name), Cell::Mark::Muted}, kernel.copy, &kernel));
        m_trialOfRow.emplace_back();
        for (const auto& [index, trial] : llvm::enumerate(workbench.trials())) {
            rows.push_back(
                rowOf({toQt(trial.variation.setting), trial.diagnostics.empty() ? Cell::Mark::None : Cell::Mark::Bad},
                      kernel.copy, kernelIn(trial, code->arch, kernel.name)));
            m_trialOfRow.emplace_back(index);
        }
    }
    TableContent content{{{tr("Setting")}}, rows.size(), [rows](size_t row, int column) { return rows[row][column]; }};
    for (const Metric metric : shownMetrics)
        content.columns.push_back({toQt(describe(metric)), true});
    m_table->setContent(std::move(content), {});
    followChoice();
}

const Trial* VariantsPage::chosenTrial() const {
    const int row = m_table->currentIndex().row();
    return row >= 0 && m_trialOfRow[row] ? &m_workspace.workbench.trials()[*m_trialOfRow[row]] : nullptr;
}

void VariantsPage::followChoice() {
    const Workbench& workbench = m_workspace.workbench;
    const Trial* trial = chosenTrial();
    m_apply->setEnabled(trial && !trial->edits.empty());
    QString note = workbench.isVarying() ? tr("Compiling…")
                                         : tr("These are the compiler's figures. Only a run shows which is faster.");
    if (trial && !trial->diagnostics.empty())
        note = toQt(trial->diagnostics.front().message);
    else if (const KernelCode* code = workbench.code().get(); trial)
        if (const StudiedKernel* varied = kernelIn(*trial, code->arch, code->kernel.name))
            note = toQt(trial->variation.setting + ": " + describeEffect(code->kernel.copy, varied->copy) + ". " +
                        trial->variation.caveat);
    m_note->setText(note);
}

} // namespace fatline::gui
