#include "app/gui/shell/pages.h"

#include "app/gui/editor/editor_page.h"
#include "app/gui/images/images_view.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/panels/job_pages.h"
#include "app/gui/panels/timeline_page.h"
#include "app/gui/panels/toolchains_page.h"
#include "app/gui/widgets/parts.h"

#include "app/gui/panels/cmake_page.h"
#include "app/gui/panels/tests_page.h"
#include "app/gui/workbench/workbench_page.h"
#include <QTabBar>

namespace fatline::gui {
Pages::Pages(Workspace& workspace, QWidget* welcome)
    : m_workspace(workspace), m_editors(workspace, *this), m_images(new ImagesView),
      m_workbench(new WorkbenchPage(workspace, [this](const QString& path) {
          return m_editors.openFile(path, Editors::IfMissing::SayNothing);
      })) {
    named(this, "pages", tr("Pages"));
    tabBar()->setAccessibleName(tr("Pages"));
    setTabsClosable(true);
    addTab(welcome, tr("Welcome"));
    addTab(new GraphPage(workspace), tr("Job graph"));
    addTab(new CommandsPage(workspace), tr("Commands"));
    addTab(new TimelinePage(workspace), tr("Timeline"));
    addTab(m_images, tr("Images"));
    addTab(m_workbench, tr("Kernel code"));
    addTab(new CMakePage(workspace), "CMake");
    addTab(new TestsPage(workspace), tr("Tests"));
    addTab(new ToolchainsPage(workspace), tr("Toolchains"));
    for (const Page page : {Welcome, Graph, Commands, Timeline, Images, Workbench, CMake})
        tabBar()->setTabButton(page, QTabBar::RightSide, nullptr);
    setTabVisible(Toolchains, false);

    connect(this, &QTabWidget::tabCloseRequested, this, &Pages::closePage);
    connect(&workspace, &Workspace::opened, this, &Pages::followProject);
    connect(&workspace.document, &ProjectDocument::changed, this, [this] {
        // A slip in the text must not take the page away.
        if (!hasErrors(m_workspace.document.diagnostics()))
            setTabVisible(CMake, m_workspace.document.project().isCMake());
    });
    connect(&workspace.builder, &Builder::activityChanged, this, [this] {
        if (m_workspace.builder.activity() == Builder::Activity::Testing)
            showPage(Tests);
    });
    connect(&workspace.builder, &Builder::built, this,
            [this](const BuildResult& result) { showOutput(*m_workspace.board.lastBuild().plan, result); });
    connect(&workspace, &Workspace::recalled, this, [this](const Plan& plan, const BuildResult& result) {
        if (m_images->isEmpty())
            showOutput(plan, result);
    });
    connect(&workspace, &Workspace::imagesWanted, this, &Pages::inspect);
    connect(&workspace, &Workspace::jobsWanted, this,
            [this] { showPage(currentIndex() == Commands ? Commands : Graph); });
    connect(m_images, &ImagesView::sourceWanted, this, [this](const std::string& symbol, const std::string& arch) {
        m_workbench->showKernel(symbol, arch);
        showPage(Workbench);
    });
    connect(m_workbench, &WorkbenchPage::tableWanted, this, [this](const QString& path, const QString& kernel) {
        inspect(path);
        m_images->selectKernel(kernel);
    });
    followProject();
}

void Pages::followProject() {
    const ProjectDocument& document = m_workspace.document;
    m_images->setComputer(m_workspace.computer());
    for (const Page page : {Graph, Commands, Timeline})
        setTabVisible(page, m_workspace.hasJobs());
    setTabVisible(Images, document.isOpen());
    setTabVisible(Workbench, document.isOpen());
    m_images->setOffersSource(document.isOpen());
    setTabVisible(CMake, document.project().isCMake());
    setTabVisible(Tests, false);
    setTabVisible(Welcome, !m_workspace.hasJobs());
    setCurrentIndex(m_workspace.hasJobs() ? Graph : Welcome);
}

void Pages::showOutput(const Plan& plan, const BuildResult& result) {
    // The last target is the one that uses the others.
    for (const PlannedTarget& target : llvm::reverse(plan.targets))
        if (const auto output = result.outputs.find(target.settings.name); output != result.outputs.end())
            return m_images->showBuildOutput(m_workspace.absolutePath(output->second));
}

void Pages::showPage(Page page) {
    setTabVisible(page, true);
    setCurrentIndex(page);
    currentWidget()->setFocus();
}

void Pages::step(int direction) {
    int index = currentIndex();
    do
        index = (index + direction + count()) % count();
    while (!isTabVisible(index));
    setCurrentIndex(index);
    currentWidget()->setFocus();
}

bool Pages::showsJobs() const {
    return currentIndex() >= Graph && currentIndex() <= Timeline;
}

void Pages::inspect(const QString& path, const QString& arch) {
    m_images->showFile(path);
    if (!arch.isEmpty())
        m_images->selectArch(arch);
    showPage(Images);
}

void Pages::inspectAll(const QStringList& paths) {
    inspect(paths.front());
    if (paths.size() > 1)
        m_images->showFiles(paths);
}

void Pages::showKernelCode() {
    const EditorPage* page = currentEditor();
    showPage(Workbench);
    if (page)
        m_workbench->chooseSource(page->file().path());
}

bool Pages::canFind() const {
    return currentEditor() || currentIndex() == Workbench;
}

void Pages::startFinding() {
    currentEditor() ? currentEditor()->startFinding() : m_workbench->startFinding();
}

void Pages::closePage(int index) {
    if (index == Tests || index == Toolchains)
        setTabVisible(index, false);
    if (auto* page = qobject_cast<EditorPage*>(widget(index)))
        m_editors.close(*page);
}

} // namespace fatline::gui
