#include "app/gui/shell/main_window.h"

#include "app/gui/models/preferences.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/panels/files_panel.h"
#include "app/gui/panels/new_project_dialog.h"
#include "app/gui/panels/problems_panel.h"
#include "app/gui/panels/welcome_page.h"
#include "app/gui/shell/build_bar.h"
#include "app/gui/shell/docks.h"
#include "app/gui/shell/menus.h"
#include "app/gui/shell/pages.h"
#include "app/gui/shell/status_bar.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/highlighter.h"
#include "app/gui/widgets/parts.h"

#include <QDropEvent>
#include <QMimeData>
#include <QMimeDatabase>
#include <QScreen>
#include <QStandardPaths>

namespace fatline::gui {
namespace {

/// PTX and LLVM IR are text, but what people want of them is the kernels.
bool isForEditor(const QString& path) {
    const Language language = languageOfFile(path);
    return language != Language::Ptx && language != Language::LlvmIr &&
           (language != Language::Plain || QMimeDatabase().mimeTypeForFile(path).inherits("text/plain"));
}

} // namespace

MainWindow::MainWindow() {
    setWindowIcon(QIcon(":/icons/fatline.svg"));
    setAcceptDrops(true);
    setContentsMargins(6, 0, 6, 0);
    setContextMenuPolicy(Qt::NoContextMenu);
    if (!restoreGeometry(preferences::get(preferences::geometry)))
        resize(screen()->availableSize().boundedTo({1600, 960}));

    m_docks = std::make_unique<Docks>(*this, m_workspace);
    auto* welcome = new WelcomePage;
    m_pages = new Pages(m_workspace, welcome);
    setCentralWidget(m_pages);
    m_menus = std::make_unique<Menus>(*this);
    const auto action = [this](const char* name) { return findChild<QAction*>(name); };
    welcome->offer({action("newProject"), action("openProject"), action("inspect"), action("toolchains")});
    auto* bar = new BuildBar(m_workspace, action("build"), action("run"), action("stop"), action("toolchains"));
    addToolBar(bar);
    bar->hide();
    setStatusBar(new StatusBar(m_workspace));

    connect(welcome, &WelcomePage::projectWanted, this, &MainWindow::open);
    connect(welcome, &WelcomePage::exampleWanted, this, &MainWindow::openExample);
    connect(&m_docks->files(), &FilesPanel::fileWanted, this,
            [this](const QString& path) { isForEditor(path) ? void(m_pages->edit(path)) : m_pages->inspect(path); });
    connect(&m_docks->problems(), &ProblemsPanel::fixItsWanted, m_pages, &Pages::applyFixIts);
    connect(m_pages, &Pages::currentChanged, m_docks.get(), [this] { m_docks->setShowsJobs(m_pages->showsJobs()); });
    connect(m_pages, &Pages::filesChanged, this, &MainWindow::retitle);
    connect(&m_workspace.document, &ProjectDocument::opened, bar,
            [this, bar] { bar->setVisible(m_workspace.document.isOpen()); });
    retitle();
    m_menus->update();
}

MainWindow::~MainWindow() {
    // The widgets refer to the workspace, which would otherwise go first.
    m_menus.reset();
    m_docks.reset();
    m_pages->disconnect(this);
    while (QWidget* child = findChild<QWidget*>(Qt::FindDirectChildrenOnly))
        delete child;
}

void MainWindow::retitle() {
    const ProjectDocument& document = m_workspace.document;
    setWindowTitle(document.isOpen() ? QDir(document.folder()).dirName().replace("[*]", "[*][*]") + "[*] – Fatline"
                                     : "Fatline[*]");
    setWindowModified(!m_pages->saver().modifiedFiles().empty());
}

void MainWindow::open(const QString& path) {
    const QFileInfo file(path);
    if (!file.exists())
        showError(this, tr("%1 does not exist.").arg(path));
    else if (file.fileName() == toQt(projectFileName))
        openProject(file.absolutePath());
    else if (file.isDir())
        QDir(path).exists(toQt(projectFileName)) ? openProject(path) : newProject(file.absoluteFilePath());
    else if (isForEditor(path))
        m_pages->edit(file.absoluteFilePath());
    else
        m_pages->inspect(file.absoluteFilePath());
}

void MainWindow::openProject(const QString& folder) {
    if (!offerToSave())
        return;
    if (const Status opened = m_workspace.document.open(folder); !opened)
        return showError(this, toQt(opened.error().message));
    preferences::noteRecentProject(m_workspace.document.folder());
    m_pages->showPage(Pages::Graph);
}

void MainWindow::openExample(const QString& name) {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/fatline/examples/" +
                      name);
    // One that is there already may hold the user's changes.
    if (!folder.exists(toQt(projectFileName)))
        if (const auto written = session::writeExample(name.toStdString(), folder.path().toStdString()); !written)
            return showError(this, fullText(written.error()));
    openProject(folder.path());
}

void MainWindow::newProject(const QString& folder) {
    auto* dialog = new NewProjectDialog(m_workspace.toolchains, folder, this);
    connect(dialog, &NewProjectDialog::created, this, &MainWindow::openProject);
    dialog->open();
}

bool MainWindow::offerToSave() {
    return m_pages->saver().offerToSave(m_pages->saver().modifiedFiles());
}

void MainWindow::closeProject() {
    if (offerToSave())
        m_workspace.document.close();
}

void MainWindow::build(bool thenRun) {
    const QString& folder = m_workspace.document.folder();
    const Result<session::RunRequest> run = preferences::RunSettings::of(folder).request(folder);
    if (thenRun && !run) {
        m_docks->reveal(Docks::Run);
        return showError(this, toQt(run.error().message));
    }
    if (m_pages->saver().saveAll())
        m_workspace.builder.build({.jobs = static_cast<unsigned>(std::max(preferences::get(preferences::jobs), 0)),
                                   .keepGoing = preferences::get(preferences::keepGoing)},
                                  thenRun ? std::optional(*run) : std::nullopt);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!offerToSave())
        return event->ignore();
    m_workspace.builder.stop();
    preferences::set(preferences::geometry, saveGeometry());
    m_docks->remember();
}

void MainWindow::changeEvent(QEvent* event) {
    // Whoever comes back from another program may have edited a source there.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && !m_workspace.preview.isBusy())
        m_workspace.refresh();
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that a question does not hold up the program that the drag came from.
    for (const QUrl& url : event->mimeData()->urls())
        if (url.isLocalFile())
            QTimer::singleShot(0, this, [this, url] { open(url.toLocalFile()); });
}

} // namespace fatline::gui
