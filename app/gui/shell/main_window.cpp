#include "app/gui/shell/main_window.h"

#include "app/gui/models/preferences.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/panels/files_panel.h"
#include "app/gui/panels/problems_panel.h"
#include "app/gui/panels/welcome_page.h"
#include "app/gui/shell/build_bar.h"
#include "app/gui/shell/docks.h"
#include "app/gui/shell/menus.h"
#include "app/gui/shell/opener.h"
#include "app/gui/shell/pages.h"
#include "app/gui/shell/record_banner.h"
#include "app/gui/shell/status_bar.h"
#include "app/gui/shell/trust_banner.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/parts.h"

#include "app/gui/panels/editor_page.h"
#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QInputDialog>
#include <QMimeData>
#include <QScreen>

namespace fatline::gui {
namespace {

std::optional<QString> askForPrefix(QWidget* parent, const Plan& plan) {
    QString usual;
    for (const CacheVariable& variable :
         plan.cmake ? std::span(plan.cmake->variables) : std::span<const CacheVariable>())
        if (variable.name == "CMAKE_INSTALL_PREFIX")
            usual = toQt(variable.value);
    bool accepted = false;
    const QString prefix = QInputDialog::getText(parent, "Fatline", MainWindow::tr("Install below this folder:"),
                                                 QLineEdit::Normal, usual, &accepted);
    return accepted ? std::optional(prefix.trimmed()) : std::nullopt;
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
    m_trust = new TrustBanner(m_workspace);
    auto* middle = new QWidget;
    QBoxLayout* column = makeColumn(middle);
    column->setSpacing(4);
    column->addWidget(m_trust);
    column->addWidget(new RecordBanner(m_workspace));
    column->addWidget(m_pages, 1);
    setCentralWidget(middle);
    m_opener = std::make_unique<Opener>(*this, m_workspace, *m_pages);
    m_menus = std::make_unique<Menus>(*this);
    const auto action = [this](const char* name) { return findChild<QAction*>(name); };
    welcome->offer(
        {action("newProject"), action("openProject"), action("import"), action("inspect"), action("toolchains")});
    auto* bar = new BuildBar(m_workspace, action("build"), action("run"), action("stop"), action("toolchains"));
    addToolBar(bar);
    bar->hide();
    setStatusBar(new StatusBar(m_workspace));

    connect(welcome, &WelcomePage::projectWanted, m_opener.get(), &Opener::open);
    connect(welcome, &WelcomePage::exampleWanted, m_opener.get(), &Opener::openExample);
    connect(&m_docks->files(), &FilesPanel::fileWanted, m_opener.get(), &Opener::openFile);
    connect(&m_docks->problems(), &ProblemsPanel::fixItsWanted, m_pages, &Pages::applyFixIts);
    connect(m_pages, &Pages::currentChanged, m_docks.get(), [this] { m_docks->setShowsJobs(m_pages->showsJobs()); });
    connect(m_pages, &Pages::filesChanged, this, &MainWindow::retitle);
    connect(&m_workspace, &Workspace::opened, bar, [this, bar] { bar->setVisible(m_workspace.document.isOpen()); });
    retitle();
    m_menus->update();
}

MainWindow::~MainWindow() {
    // The widgets refer to the workspace, which would otherwise go first.
    m_menus.reset();
    m_opener.reset();
    m_docks.reset();
    m_pages->disconnect(this);
    while (QWidget* child = findChild<QWidget*>(Qt::FindDirectChildrenOnly))
        delete child;
}

void MainWindow::retitle() {
    const RecordedBuild* record = m_workspace.record();
    QString name = QFileInfo(record ? record->path : m_workspace.folder()).fileName();
    setWindowTitle(m_workspace.hasJobs() ? name.replace("[*]", "[*][*]") + "[*] – Fatline" : "Fatline[*]");
    setWindowModified(!m_pages->saver().modifiedFiles().empty());
}

void MainWindow::open(const QString& path) {
    m_opener->open(path);
}

void MainWindow::build(Then next) {
    const bool thenRun = next == Then::Run;
    const QString& folder = m_workspace.document.folder();
    const Result<session::RunRequest> run = preferences::RunSettings::of(folder).request(folder);
    if (thenRun && !run) {
        m_docks->reveal(Docks::Run);
        return showError(this, toQt(run.error().message));
    }
    if (!m_pages->saver().saveAll())
        return;
    const BuildOptions options{.jobs = static_cast<unsigned>(std::max(preferences::get(preferences::jobs), 0)),
                               .keepGoing = preferences::get(preferences::keepGoing),
                               .verifies = next == Then::Verify};
    Builder::Purpose purpose;
    if (thenRun) {
        purpose = *run;
    } else if (next == Then::Test) {
        purpose = Builder::Testing();
    } else if (next == Then::StopAtThisFile) {
        purpose =
            Builder::OneSource{QFileInfo(m_pages->currentEditor()->file().path()).canonicalFilePath().toStdString()};
    } else if (next == Then::Install) {
        const std::optional<QString> prefix = askForPrefix(this, m_workspace.board.plan());
        if (!prefix)
            return;
        purpose = Builder::Installing{prefix->toStdString()};
    }
    m_trust->onceTrusted(tr("Trust and Build"),
                         [this, options, purpose] { m_workspace.builder.build(options, purpose); });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_pages->saver().offerToSaveAll())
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
