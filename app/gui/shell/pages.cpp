#include "app/gui/shell/pages.h"

#include "app/gui/images/images_view.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/panels/editor_page.h"
#include "app/gui/panels/job_pages.h"
#include "app/gui/panels/timeline_page.h"
#include "app/gui/panels/toolchains_page.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/parts.h"

#include "app/gui/panels/cmake_page.h"
#include "app/gui/panels/tests_page.h"
#include "app/gui/workbench/workbench_page.h"
#include <QFileInfo>
#include <QTabBar>

namespace fatline::gui {
Pages::Pages(Workspace& workspace, QWidget* welcome)
    : m_workspace(workspace), m_images(new ImagesView),
      m_workbench(new WorkbenchPage(workspace, std::bind_front(&Pages::openFile, this))) {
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

    connect(&m_saver, &Saver::modificationChanged, this, &Pages::retitle);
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
    connect(&workspace.builder, &Builder::built, this, &Pages::followBuild);
    connect(&workspace.problems, &ProblemsModel::modelReset, this, &Pages::showProblems);
    connect(&workspace, &Workspace::locationWanted, this, &Pages::showLocation);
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
    qDeleteAll(editors());
    m_images->clear();
    for (const Page page : {Graph, Commands, Timeline})
        setTabVisible(page, m_workspace.hasJobs());
    setTabVisible(Images, document.isOpen());
    setTabVisible(Workbench, document.isOpen());
    m_images->setOffersSource(document.isOpen());
    setTabVisible(CMake, document.project().isCMake());
    setTabVisible(Tests, false);
    setTabVisible(Welcome, !m_workspace.hasJobs());
    setCurrentIndex(m_workspace.hasJobs() ? Graph : Welcome);
    if (document.isOpen())
        m_saver.watch(document.file());
    emit filesChanged();
}

void Pages::followBuild(const BuildResult& result) {
    // The last target is the one that uses the others.
    for (const PlannedTarget& target : llvm::reverse(m_workspace.board.lastBuild().plan->targets))
        if (const auto output = result.outputs.find(target.settings.name); output != result.outputs.end())
            return m_images->showBuildOutput(m_workspace.absolutePath(output->second));
}

void Pages::showPage(Page page) {
    setTabVisible(page, true);
    setCurrentIndex(page);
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

QList<EditorPage*> Pages::editors() const {
    QList<EditorPage*> pages;
    for (int index = Toolchains + 1; index < count(); ++index)
        pages << static_cast<EditorPage*>(widget(index));
    return pages;
}

EditorPage* Pages::currentEditor() const {
    return qobject_cast<EditorPage*>(currentWidget());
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

std::shared_ptr<TextFile> Pages::openFile(const QString& path) {
    if (std::shared_ptr<TextFile> open = m_saver.find(path))
        return open;
    const auto opened = TextFile::open(QDir::cleanPath(path));
    if (!opened) {
        showError(this, toQt(opened.error().message));
        return nullptr;
    }
    m_saver.watch(*opened);
    return *opened;
}

EditorPage* Pages::edit(const QString& path) {
    const std::shared_ptr<TextFile> file = openFile(path);
    if (!file)
        return nullptr;
    for (EditorPage* page : editors())
        if (&page->file() == file.get()) {
            setCurrentWidget(page);
            return page;
        }
    auto* page = new EditorPage(file);
    setCurrentIndex(addTab(page, {}));
    setTabToolTip(currentIndex(), plainToolTip(file->path()));
    retitle();
    showProblems();
    return page;
}

void Pages::showLocation(const SourceLocation& location) {
    const QString path = m_workspace.absolutePath(location.file);
    if (m_workspace.record() && !QFileInfo(path).isFile()) {
        emit m_workspace.reported(tr("%1 is not on this computer.").arg(path));
    } else if (EditorPage* page = edit(path)) {
        if (location.line > 0)
            page->editor().goTo(location);
        page->setFocus();
    }
}

void Pages::applyFixIts(const std::vector<FixIt>& fixIts) {
    std::map<std::string, std::vector<FixIt>> byFile;
    for (const FixIt& fix : fixIts)
        byFile[fix.begin.file].push_back(fix);
    for (const auto& [file, fixes] : byFile) {
        EditorPage* page = edit(m_workspace.absolutePath(file));
        if (!page)
            return;
        if (const Status done = page->file().applyFixIts(fixes, m_workspace.board.lastBuild().started); !done)
            return showError(this, toQt(done.error().message));
        page->editor().goTo(fixes.front().begin);
    }
}

void Pages::retitle() {
    for (EditorPage* page : editors())
        setTabText(indexOf(page), withoutMnemonic(QFileInfo(page->file().path()).fileName()) +
                                      (page->file().isModified() ? " •" : ""));
    emit filesChanged();
}

void Pages::showProblems() {
    for (EditorPage* page : editors()) {
        std::vector<const Diagnostic*> own;
        std::map<std::string_view, bool> isThisFile;
        for (const Diagnostic* problem : m_workspace.problems.all()) {
            const auto [known, isNew] = isThisFile.try_emplace(problem->location.file);
            if (isNew)
                known->second =
                    QFileInfo(m_workspace.absolutePath(problem->location.file)) == QFileInfo(page->file().path());
            if (known->second && problem->location.line > 0)
                own.push_back(problem);
        }
        page->editor().setProblems(own);
    }
}

void Pages::closePage(int index) {
    if (index == Tests || index == Toolchains)
        setTabVisible(index, false);
    auto* page = qobject_cast<EditorPage*>(widget(index));
    if (!page)
        return;
    // The project file stays open in the form, and a source in the workbench.
    TextFile* file = &page->file();
    if (file != m_workspace.document.file().get() && !m_workbench->sourcePane().holds(*file) && file->isModified() &&
        !m_saver.offerToSave({file}))
        return;
    delete page;
    emit filesChanged();
}

} // namespace fatline::gui
