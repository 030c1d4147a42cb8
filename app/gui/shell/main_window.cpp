#include "app/gui/shell/main_window.h"

#include "app/gui/models/preferences.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/models/run_settings.h"
#include "app/gui/panels/files_panel.h"
#include "app/gui/panels/problems_panel.h"
#include "app/gui/panels/search_panel.h"
#include "app/gui/panels/welcome_page.h"
#include "app/gui/shell/build_bar.h"
#include "app/gui/shell/connection_banner.h"
#include "app/gui/shell/docks.h"
#include "app/gui/shell/menus.h"
#include "app/gui/shell/opener.h"
#include "app/gui/shell/own_programs.h"
#include "app/gui/shell/pages.h"
#include "app/gui/shell/record_banner.h"
#include "app/gui/shell/status_bar.h"
#include "app/gui/shell/trust_banner.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/focus_ring.h"
#include "app/gui/widgets/parts.h"

#include <QBoxLayout>
#include <QDropEvent>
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
    column->addWidget(new ConnectionBanner(m_workspace.connection));
    column->addWidget(m_trust);
    column->addWidget(new RecordBanner(m_workspace));
    auto* groups = new QSplitter;
    groups->addWidget(m_pages);
    groups->addWidget(m_pages->editors().sideGroup());
    groups->setChildrenCollapsible(false);
    groups->setSizes({1000, 1000});
    column->addWidget(groups, 1);
    setCentralWidget(middle);
    m_opener = std::make_unique<Opener>(*this, m_workspace, *m_pages);
    m_menus = std::make_unique<Menus>(*this);
    const auto action = [this](const char* name) { return findChild<QAction*>(name); };
    welcome->offer({action("newProject"), action("openProject"), action("openFar"), action("import"), action("inspect"),
                    action("toolchains")});
    auto* bar = new BuildBar(m_workspace, action("build"), action("run"), action("stop"), action("toolchains"));
    addToolBar(bar);
    bar->hide();
    setStatusBar(new StatusBar(m_workspace));
    new FocusRing(this);

    connect(welcome, &WelcomePage::projectWanted, m_opener.get(), &Opener::open);
    connect(welcome, &WelcomePage::exampleWanted, m_opener.get(), &Opener::openExample);
    connectPanels();
    connect(&m_workspace, &Workspace::opened, bar, [this, bar] { bar->setVisible(m_workspace.document.isOpen()); });
    retitle();
    m_menus->update();
}

void MainWindow::connectPanels() {
    Editors* editors = &m_pages->editors();
    m_docks->files().release = std::bind_front(&Editors::closeBelow, editors);
    m_docks->search().modifiedFiles = std::bind_front(&Saver::modifiedFiles, &editors->saver());
    connect(&m_docks->files(), &FilesPanel::fileWanted, m_opener.get(), &Opener::openFile);
    connect(&m_docks->files(), &FilesPanel::compileWanted, this, &MainWindow::compile);
    connect(&m_docks->problems(), &ProblemsPanel::fixItsWanted, editors, &Editors::applyFixIts);
    connect(m_pages, &Pages::currentChanged, m_docks.get(), [this] { m_docks->setShowsJobs(m_pages->showsJobs()); });
    connect(editors, &Editors::changed, this, &MainWindow::retitle);
    connect(&m_workspace.builder, &Builder::terminalWanted, this, std::bind_front(&OwnPrograms::runInTerminal, this));
}

MainWindow::~MainWindow() {
    // The widgets refer to the workspace, which would otherwise go first.
    m_menus.reset();
    m_opener.reset();
    m_docks.reset();
    m_pages->editors().disconnect(this);
    delete m_pages;
    while (QWidget* child = findChild<QWidget*>(Qt::FindDirectChildrenOnly))
        delete child;
}

void MainWindow::retitle() {
    const RecordedBuild* record = m_workspace.record();
    QString name = dotted({nameOf(record ? record->path : m_workspace.folder()), m_workspace.connection.host()});
    setWindowTitle(name.isEmpty() ? "Fatline[*]" : name.replace("[*]", "[*][*]") + "[*] – Fatline");
    setWindowModified(!m_pages->saver().modifiedFiles().empty());
}

void MainWindow::open(const QString& path) {
    m_opener->open(path);
}

void MainWindow::build(Then next) {
    if (next == Then::Run) {
        const QString project = m_workspace.document.address();
        const RunSettings settings = RunSettings::of(project, RunSettings::chosenFor(project));
        const Result<session::RunRequest> run = settings.request();
        if (run)
            return start(Builder::Running{*run, settings.wantsTerminal || session::needsTerminal(run->prefix)});
        m_docks->reveal(Docks::Run);
        showError(this, toQt(run.error().message));
    } else if (next == Then::Install) {
        if (const std::optional<QString> prefix = askForPrefix(this, m_workspace.board.plan()))
            start(Builder::Installing{prefix->toStdString()});
    } else {
        start(next == Then::Test ? Builder::Testing() : Builder::Purpose(), next == Then::Verify);
    }
}

void MainWindow::compile(const QString& source) {
    if (m_workspace.builder.activity() == Builder::Activity::Idle)
        start(Builder::OneSource{source.toStdString()});
}

void MainWindow::start(const Builder::Purpose& purpose, bool verifies) {
    if (!m_pages->saver().saveAll())
        return;
    const session::BuildChoices choices{static_cast<unsigned>(std::max(preferences::get(preferences::jobs), 0)),
                                        preferences::get(preferences::keepGoing), verifies};
    m_trust->onceTrusted(tr("Trust and Build"),
                         [this, choices, purpose] { m_workspace.builder.build(choices, purpose); });
}

void MainWindow::rememberLayout() {
    preferences::set(preferences::geometry, saveGeometry());
    m_docks->remember();
}

void MainWindow::prepareRestart() {
    if (m_workspace.builder.activity() != Builder::Activity::Idle || QApplication::activeModalWidget())
        return QTimer::singleShot(300, this, &MainWindow::prepareRestart);
    m_opener->memory().remember();
    m_pages->saver().keepDrafts();
    preferences::set(preferences::lastProject,
                     m_workspace.document.isOpen() ? m_workspace.document.address() : QString());
    rememberLayout();
    emit readyForRestart();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_opener->mayLeave())
        return event->ignore();
    m_workspace.builder.stop();
    rememberLayout();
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
