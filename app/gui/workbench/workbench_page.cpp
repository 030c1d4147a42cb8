#include "app/gui/workbench/workbench_page.h"

#include "app/gui/images/shown_file.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/banner.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/workbench/baseline_page.h"
#include "app/gui/workbench/code_table.h"
#include "app/gui/workbench/reasons_page.h"
#include "app/gui/workbench/variants_page.h"
#include "core/images/kernel_name.h"
#include "core/support/path.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>

namespace fatline::gui {
namespace {

QComboBox* makeChoice(const char* objectName, const QString& spoken, int characters) {
    auto* box = named(new QComboBox, objectName, spoken);
    box->setToolTip(spoken);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(characters);
    return box;
}

} // namespace

WorkbenchPage::WorkbenchPage(Workspace& workspace, FileOpener open)
    : m_workspace(workspace), m_workbench(workspace.workbench), m_sources(makeChoice("codeSource", tr("Source"), 10)),
      m_kernels(makeChoice("codeKernel", tr("Kernel"), 10)), m_archs(makeChoice("codeArch", tr("GPU"), 10)),
      m_forms(makeChoice("codeForm", tr("What to show"), 10)),
      m_calls(makeChoice("inlinedCalls", tr("The line, and the calls that it was inlined through"), 10)),
      m_figures(named(makeParagraph({}, Tone::Muted), "codeFigures", {})),
      m_hint(named(makeShortenedLabel({}, Tone::Muted), "instructionHint", {})),
      m_banner(new Banner("codeNotice", Banner::Kind::Warning)), m_source(new SourcePane(std::move(open))),
      m_tabs(named(new QTabWidget, "codeTabs", tr("Views of the kernel"))),
      m_listing(new CodeTable(CodeTable::Rows::Listing, "listing", tr("The kernel's code"))),
      m_search(makeFilter(tr("Find in the code"), "codeSearch")) {
    m_forms->addItems({tr("Machine code"), "PTX", "LLVM IR"});
    m_figures->setContentsMargins(6, 0, 6, 4);
    auto* reasons = new ReasonsPage(m_workbench);
    auto* baseline = new BaselinePage(m_workbench);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(makeListingPage(), tr("Code"));
    m_tabs->addTab(reasons, tr("Why"));
    m_tabs->addTab(baseline, tr("Changes"));
    m_tabs->addTab(new VariantsPage(workspace), tr("What if"));
    auto* splitter = new QSplitter;
    splitter->addWidget(m_source);
    splitter->addWidget(m_tabs);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({1000, 1100});
    QBoxLayout* bar = makeRow(
        {m_sources, m_kernels, m_archs, m_forms, makeButton(tr("In the table"), "inTable", [this] { showInTable(); })},
        6);
    bar->setStretchFactor(m_sources, 1);
    bar->setStretchFactor(m_kernels, 2);
    QBoxLayout* column = makeColumn(this);
    column->addLayout(bar);
    column->addWidget(m_figures);
    column->addWidget(m_banner);
    column->addWidget(splitter, 1);
    setFocusProxy(m_listing);

    using Choice = Workbench::Choice;
    connect(m_sources, &QComboBox::activated, this, [this] { chooseSource(m_sources->currentData().toString()); });
    connect(m_kernels, &QComboBox::activated, this, [this] {
        choose([this](Choice& choice) { choice.kernel = m_kernels->currentData().toString().toStdString(); });
    });
    connect(m_archs, &QComboBox::activated, this,
            [this] { choose([this](Choice& choice) { choice.arch = m_archs->currentText().toStdString(); }); });
    connect(m_forms, &QComboBox::activated, this,
            [this](int index) { choose([index](Choice& choice) { choice.form = static_cast<CodeForm>(index); }); });
    const auto showPlace = [this](const SourceLocation& place) {
        m_source->showPlace(place);
        m_listing->linkTo(m_source->place());
    };
    connect(m_calls, &QComboBox::activated, this, [this, showPlace](int index) { showPlace(m_chain.at(index)); });
    connect(reasons, &ReasonsPage::placeChosen, this, [this, showPlace](const SourceLocation& place) {
        showPlace(place);
        m_listing->revealLinked();
    });
    connect(m_listing, &CodeTable::lineChosen, this, &WorkbenchPage::followLine);
    connect(baseline, &BaselinePage::lineChosen, this, &WorkbenchPage::followLine);
    connect(m_source, &SourcePane::fileChanged, this, &WorkbenchPage::annotateSource);
    connect(m_source, &SourcePane::cursorMoved, this, [this] {
        m_listing->linkTo(m_source->place());
        m_listing->revealLinked();
    });
    connect(&m_workbench, &Workbench::compiled, this, &WorkbenchPage::followCode);
    connect(&m_workbench, &Workbench::startedCompiling, this, [this] { m_hint->setText(tr("Compiling…")); });
    connect(&workspace.preview, &Preview::planned, this, &WorkbenchPage::listSources);
    connect(&workspace, &Workspace::opened, m_source, &SourcePane::closeFiles);
}

QWidget* WorkbenchPage::makeListingPage() {
    const auto find = [this] {
        const std::string wanted = m_search->text().toStdString();
        const auto holdsIt = [&](const CodeLine& line, bool) {
            return llvm::StringRef(line.text).contains_insensitive(wanted);
        };
        if (!m_listing->goToNext(holdsIt, QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)))
            m_hint->setText(tr("Not found"));
    };
    connect(m_search, &QLineEdit::returnPressed, this, find);
    QPushButton* peak = makeButton(tr("Peak"), "toPeak", [this] { m_listing->goToRow(*m_workbench.code()->peakLine); });
    QPushButton* spill = makeButton(tr("Next spill"), "nextSpill", [this] {
        m_listing->goToNext([](const CodeLine& line, bool) { return line.spill != Spill::None; });
    });
    peak->setToolTip(tr("Go to the instruction with the most live registers"));
    const auto enable = [=, this] {
        const KernelCode* code = m_workbench.code().get();
        peak->setEnabled(code && code->peakLine);
        spill->setEnabled(code && !code->spills.empty());
    };
    connect(&m_workbench, &Workbench::compiled, this, enable);
    enable();
    auto* page = new QWidget;
    QBoxLayout* bottom = makeRow({m_calls, m_hint}, 4);
    bottom->setStretchFactor(m_calls, 1);
    bottom->setStretchFactor(m_hint, 2);
    QBoxLayout* column = makeColumn(page);
    column->addLayout(makeRow({m_search, peak, spill}, 4));
    column->addWidget(m_listing, 1);
    column->addLayout(bottom);
    return page;
}

void WorkbenchPage::showEvent(QShowEvent*) {
    listSources();
    m_workbench.setIsWatched(true);
}

void WorkbenchPage::hideEvent(QHideEvent*) {
    m_workbench.setIsWatched(false);
}

void WorkbenchPage::listSources() {
    const Plan& plan = m_workspace.board.plan();
    if (!isVisible() || plan.targets.empty())
        return;
    std::set<std::string> sources;
    for (const PlannedTarget& target : plan.targets)
        for (const SourceSettings& source : target.settings.sources)
            if (source.model.value != Model::Host)
                sources.insert(source.path.value);
    m_sources->clear();
    for (const std::string& source : sources)
        m_sources->addItem(toQt(source), joinedPath(toQt(plan.folder), toQt(source)));
    m_sources->setCurrentIndex(m_sources->findData(toQt(m_workbench.choice().source)));
    if (m_workbench.choice().source.empty() && !m_finding.isBusy())
        chooseSource(m_sources->itemData(0).toString());
    if (sources.empty())
        m_figures->setText(tr("No source of this project is compiled for a GPU."));
}

void WorkbenchPage::choose(const std::function<void(Workbench::Choice&)>& change) {
    Workbench::Choice choice = m_workbench.choice();
    change(choice);
    m_workbench.choose(choice);
    m_sources->setCurrentIndex(m_sources->findData(toQt(choice.source)));
    if (!m_workbench.code())
        m_source->showPlace({choice.source});
}

void WorkbenchPage::chooseSource(const QString& path) {
    for (int index = 0; index < m_sources->count(); ++index)
        if (const QString source = m_sources->itemData(index).toString(); source == tidyPath(path))
            return choose([&](Workbench::Choice& choice) { choice.source = source.toStdString(); });
}

void WorkbenchPage::showKernel(const std::string& symbol, const std::string& arch) {
    m_finding.start([project = m_workspace.document.snapshot(), symbol](
                        const std::stop_token& stop) { return project.ask<&session::findKernelSource>(symbol, stop); },
                    [=, this](const std::optional<std::string>& source) {
                        if (source)
                            choose([&](Workbench::Choice& choice) {
                                choice = {tidyPath(toQt(*source)).toStdString(), arch, readableName(symbol)};
                            });
                        else
                            m_banner->say(tr("No object of this project's build has that kernel."));
                    });
}

void WorkbenchPage::startFinding() {
    m_tabs->setCurrentIndex(0);
    m_search->selectAll();
    m_search->setFocus();
}

void WorkbenchPage::showInTable() {
    const Study* study = m_workbench.study().get();
    for (const PlannedTarget& target : m_workspace.board.plan().targets)
        if (const std::string* linker = study ? &study->archs.front().linkedBy : nullptr;
            study && target.settings.name == (linker->empty() ? study->target : *linker)) {
            const QString output = m_workspace.absolutePath(target.output);
            if (m_workspace.computer().ask<&session::isThere>(output.toStdString()))
                emit tableWanted(output, toQt(m_workbench.choice().kernel));
            else
                m_banner->say(tr("The table shows what was built. Build first."));
        }
}

void WorkbenchPage::showFigures() {
    const Study* study = m_workbench.study().get();
    const KernelCode* code = m_workbench.code().get();
    m_kernels->clear();
    m_archs->clear();
    QStringList figures = code ? KernelText::facts(code->kernel.copy) : QStringList();
    if (study) {
        const ArchCode& arch = study->archs.front();
        for (const auto& [name, copy] : arch.kernels)
            m_kernels->addItem(copy.kernel.spills() > 0U ? tr("%1, spills").arg(toQt(name).left(200))
                                                         : toQt(name).left(200),
                               toQt(name));
        m_kernels->setCurrentIndex(m_kernels->findData(toQt(m_workbench.choice().kernel)));
        m_archs->addItems(toQtList(study->allArchs));
        m_archs->setCurrentText(toQt(arch.arch));
        if (!code)
            figures << tr("This source has no kernel.");
        else if (!arch.linkedBy.empty() && code->form == CodeForm::Machine)
            figures << tr("As linked in %1").arg(toQt(arch.linkedBy));
    }
    m_forms->setCurrentIndex(static_cast<int>(code ? code->form : m_workbench.choice().form));
    m_figures->setText(dotted(figures));
}

void WorkbenchPage::followCode(const std::vector<uint32_t>& moved) {
    const std::shared_ptr<const KernelCode>& code = m_workbench.code();
    const Diagnostics& problems = m_workbench.diagnostics();
    showFigures();
    // The source shows the compiler's warnings.
    Diagnostics notices;
    llvm::copy_if(problems, std::back_inserter(notices),
                  [](const Diagnostic& each) { return each.severity == Severity::Error || each.jobs.empty(); });
    const bool isOld = m_workbench.codeIsOld();
    m_banner->say(isOld ? tr("This is the code from before the error.") : KernelText::problems(notices),
                  isOld ? KernelText::problems(notices) : QString());
    m_hint->clear();
    m_listing->setCode(code, moved);
    if (code && moved.empty() && !isOld) {
        m_calls->clear();
        const auto& places = code->listing.places;
        if (places.size() > 1)
            m_source->showPlace(places[1].back());
    }
    annotateSource();
}

void WorkbenchPage::annotateSource() {
    const Study* study = m_workbench.study().get();
    m_source->annotate(m_workbench.code().get(), study ? &study->archs.front() : nullptr, m_workbench.diagnostics(),
                       m_workspace.folder().toStdString());
    m_listing->linkTo(m_source->place());
}

void WorkbenchPage::followLine(uint32_t line) {
    const KernelCode& code = *m_workbench.code();
    m_hint->setText(toQt(hintFor(code.listing.lines[line], code.listing.kind)));
    m_hint->setToolTip(plainToolTip(m_hint->text()));
    m_chain = code.listing.placeOf(line);
    m_calls->clear();
    for (const SourceLocation& frame : m_chain)
        m_calls->addItem(toQt(toString(SourceLocation{fileName(frame.file), frame.line})));
    if (m_chain.empty())
        return;
    // It stays in the file that is shown, where it can.
    auto frame = std::ranges::find(m_chain, m_source->place().file, &SourceLocation::file);
    if (frame == m_chain.end())
        frame = llvm::find(m_chain, code.ownLineOf(line));
    m_calls->setCurrentIndex(int(frame - m_chain.begin()));
    if (pathBelow(m_workbench.study()->projectFolder, frame->file) != frame->file ||
        frame->file == m_source->place().file)
        m_source->showPlace(*frame);
    m_listing->linkTo(m_source->place());
}

} // namespace fatline::gui
