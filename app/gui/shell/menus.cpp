#include "app/gui/shell/menus.h"

#include "app/gui/editor/editor_page.h"
#include "app/gui/models/preferences.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/panels/cache_dialog.h"
#include "app/gui/panels/manual_window.h"
#include "app/gui/panels/problems_panel.h"
#include "app/gui/shell/docks.h"
#include "app/gui/shell/exporter.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/shell/opener.h"
#include "app/gui/shell/own_programs.h"
#include "app/gui/shell/pages.h"
#include "app/gui/shell/trust_banner.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/path_dialog.h"
#include "app/gui/widgets/theme.h"
#include "core/session/init.h"
#include "core/support/message.h"

#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QRegularExpression>
#include <QResource>

namespace fatline::gui {

Menus::Menus(MainWindow& window) : m_window(window) {
    QMenuBar* bar = window.menuBar();
    addFileMenu(bar->addMenu(tr("&File")));
    addEditMenu(bar->addMenu(tr("&Edit")));
    addCodeMenu(bar->addMenu(tr("&Code")));
    addViewMenu(bar->addMenu(tr("&View")));
    addBuildMenu(bar->addMenu(tr("&Build")));
    addToolsMenu(bar->addMenu(tr("&Tools")));
    addHelpMenu(bar->addMenu(tr("&Help")));

    Workspace& workspace = window.workspace();
    connect(&workspace.document, &ProjectDocument::changed, this, &Menus::update);
    connect(&workspace, &Workspace::opened, this, &Menus::update);
    connect(&workspace.builder, &Builder::activityChanged, this, &Menus::update);
    connect(&window.pages(), &Pages::currentChanged, this, &Menus::update);
    connect(&window.pages().editors(), &Editors::changed, this, &Menus::update);
}

QAction* Menus::add(QMenu* menu, const char* name, const QString& text, const QKeySequence& shortcut,
                    std::function<void()> effect, Condition isPossible) {
    QAction* action = menu->addAction(text, shortcut, this, std::move(effect));
    action->setObjectName(name);
    // For buttons. Chinese writes a mnemonic as "(&B)" after the words.
    action->setIconText(QString(text).remove(QRegularExpression(R"(\(&.\)|&)")));
    if (QResource(QString(":/icons/%1.svg").arg(name)).isValid())
        action->setIcon(icon(name));
    if (isPossible)
        m_conditions.emplace_back(action, std::move(isPossible));
    return action;
}

void Menus::update() {
    for (const auto& [action, isPossible] : m_conditions)
        action->setEnabled(isPossible());
}

QTextDocument* Menus::currentDocument() const {
    if (const EditorPage* page = m_window.pages().currentEditor(); page && !m_window.docks().hasFocus(Docks::Settings))
        return page->file().document();
    const auto& project = m_window.workspace().document.file();
    return project ? project->document() : nullptr;
}

void Menus::addFileMenu(QMenu* menu) {
    Pages* pages = &m_window.pages();
    Workspace* workspace = &m_window.workspace();
    const auto choose = [=, this](Wanted wanted, const QString& filter,
                                  const std::function<void(const QString&)>& then) {
        if (const QString path =
                choosePath(&m_window, workspace->computer(), wanted, {}, workspace->document.folder(), filter);
            !path.isEmpty())
            then(path);
    };
    Opener* opener = &m_window.opener();
    add(menu, "newProject", tr("&New Project…"), QKeySequence::New, [this] {
        m_window.opener().newProject();
    })->setIcon(icon("add"));
    add(menu, "openProject", tr("&Open Project…"), QKeySequence::Open, [=] {
        opener->browseForProject();
    })->setIcon(icon("folder"));
    add(menu, "openFar", tr("Open on Anot&her Computer…"), {}, [=] {
        opener->askForComputer();
    })->setIcon(icon("external"));
    add(menu, "import", tr("Import a &Build…"), {}, [this] { m_window.opener().importBuild(); });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        recent->clear();
        for (const QString& folder : preferences::get(preferences::recentProjects))
            recent->addAction(withoutMnemonic(folder), this, [=] { opener->open(folder); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* examples = menu->addMenu(tr("Open an &Example"));
    for (const session::Example& example : session::examples())
        examples->addAction(toQt(example.name), this,
                            [this, name = toQt(example.name)] { m_window.opener().openExample(name); });
    add(
        menu, "quickOpen", tr("Go to a Fi&le…"), QKeySequence("Ctrl+P"), [this] { pickFile(); },
        [=] { return workspace->document.isOpen(); });
    add(menu, "file", tr("Open &File…"), QKeySequence("Ctrl+Shift+O"),
        [=] { choose(Wanted::File, {}, std::bind_front(&Opener::openThere, opener)); });
    add(menu, "openRecord", tr("Open a Build Recor&d…"), {},
        [=] { choose(Wanted::File, Exporter::recordFilter(), std::bind_front(&Opener::openRecord, opener)); });
    add(menu, "inspect", tr("&Inspect a Binary…"), QKeySequence("Ctrl+I"), [=, this] {
        if (const QStringList paths = chooseFiles(&m_window, workspace->computer(), workspace->document.folder());
            !paths.isEmpty())
            pages->inspectAll(paths);
    })->setIcon(icon("chip"));
    add(menu, "inspectFolder", tr("Inspect a Folder…"), {},
        [=] { choose(Wanted::Folder, {}, [=](const QString& path) { pages->inspect(path); }); });
    menu->addSeparator();
    const auto hasChanges = [=] { return !pages->saver().modifiedFiles().empty(); };
    add(
        menu, "save", tr("&Save All"), QKeySequence::Save,
        [=] {
            pages->saver().saveAll();
            workspace->refresh();
        },
        hasChanges);
    addExportMenu(menu->addMenu(icon("export"), tr("E&xport")));
    add(
        menu, "external", tr("Open in &My Editor"), QKeySequence("Ctrl+E"), [this] { openInOwnEditor(); },
        [=, this] { return currentDocument() && !workspace->computer().link(); });
    menu->addSeparator();
    add(
        menu, "closeTab", tr("&Close Tab"), QKeySequence("Ctrl+W"),
        [=] {
            if (EditorPage* page = pages->currentEditor())
                pages->editors().close(*page);
            else
                pages->closePage(pages->currentIndex());
        },
        [=] { return pages->currentEditor() || pages->currentIndex() >= Pages::Tests; });
    add(
        menu, "closeProject", tr("Close &Project or Record"), {}, [this] { m_window.opener().close(); },
        [=] { return workspace->hasJobs(); });
    add(
        menu, "disconnect", tr("Disconnect"), {}, [=] { opener->returnHere(); },
        [=] { return workspace->computer().link() != nullptr; });
    add(menu, "quit", tr("&Quit"), QKeySequence("Ctrl+Q"), [this] { m_window.close(); });
}

void Menus::addExportMenu(QMenu* menu) {
    Workspace* workspace = &m_window.workspace();
    auto* exporter = new Exporter(m_window, *workspace, this);
    const auto hasProject = [=] { return workspace->document.isOpen(); };
    for (const session::ExportFormatInfo& format : session::exportFormats()) {
        const auto start = [=, this] {
            m_window.trust().onceTrusted(tr("Trust and Export"), [=] { exporter->start(format); });
        };
        add(menu, (QByteArray("export:") + format.name).constData(), toQt(msg(format.label)) + "…", {}, start, [=] {
            return hasProject() &&
                   (format.format == session::ExportFormat::Dot || !workspace->document.project().isCMake());
        });
    }
    menu->addSeparator();
    add(menu, "export:record", tr("Record of the Last Build…"), {}, [=] { exporter->copyRecord(); }, hasProject);
}

void Menus::addViewMenu(QMenu* menu) {
    Pages* pages = &m_window.pages();
    const auto hasProject = [this] { return m_window.workspace().document.isOpen(); };
    for (const Pages::Page page : {Pages::Graph, Pages::Commands, Pages::Timeline, Pages::Images})
        add(
            menu, "page", pages->tabText(page), QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_0 + int{page})),
            [=] { pages->showPage(page); }, [this] { return m_window.workspace().hasJobs(); });
    add(
        menu, "projectText", tr("Project File as &Text"), QKeySequence("Ctrl+5"),
        [this] { emit m_window.workspace().locationWanted({std::string(projectFileName)}); }, hasProject);
    add(
        menu, "cmakePage", "CMake", QKeySequence("Ctrl+6"), [=] { pages->showPage(Pages::CMake); },
        [this] { return m_window.workspace().document.project().isCMake(); });
    add(menu, "kernelCode", tr("&Kernel Code"), QKeySequence("Ctrl+7"), [=] { pages->showKernelCode(); }, hasProject);
    menu->addSeparator();
    Editors* editors = &pages->editors();
    add(
        menu, "split", tr("Open &Beside"), QKeySequence("Ctrl+\\"), [=] { editors->split(); },
        [=] { return editors->current() != nullptr; });
    add(menu, "nextTab", tr("Next Tab"), QKeySequence("Ctrl+PgDown"), [=] { pages->step(1); });
    add(menu, "previousTab", tr("Previous Tab"), QKeySequence("Ctrl+PgUp"), [=] { pages->step(-1); });
    add(menu, "zoomIn", tr("Larger Text"), {}, [=] {
        editors->zoomBy(1);
    })->setShortcuts({QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")});
    add(menu, "zoomOut", tr("Smaller Text"), QKeySequence("Ctrl+-"), [=] { editors->zoomBy(-1); });
    add(menu, "zoomReset", tr("Usual Text Size"), QKeySequence("Ctrl+0"),
        [=] { editors->zoomBy(-preferences::get(preferences::zoom)); });
    menu->addSeparator();
    m_window.docks().addActionsTo(*menu);
}

void Menus::addBuildMenu(QMenu* menu) {
    Workspace* workspace = &m_window.workspace();
    const auto hasProject = [=] { return workspace->document.isOpen(); };
    const auto isBusy = [=] { return workspace->builder.activity() != Builder::Activity::Idle; };
    const auto canStart = [=] { return hasProject() && !isBusy(); };
    add(
        menu, "build", tr("&Build"), QKeySequence("Ctrl+B"), [this] { m_window.build(MainWindow::Then::Nothing); },
        canStart);
    add(menu, "verify", tr("Build and &Verify"), {}, [this] { m_window.build(MainWindow::Then::Verify); }, canStart);
    add(menu, "run", tr("&Run"), QKeySequence("Ctrl+R"), [this] { m_window.build(MainWindow::Then::Run); }, canStart);
    const auto cmakeCanStart = [=] { return canStart() && workspace->document.project().isCMake(); };
    add(
        menu, "compileFile", tr("Compile This &File"), QKeySequence("Ctrl+F7"),
        [this] { m_window.compile(m_window.pages().currentEditor()->file().realPath()); },
        [=, this] { return canStart() && m_window.pages().currentEditor(); });
    add(
        menu, "test", tr("&Test"), QKeySequence("Ctrl+Shift+T"), [this] { m_window.build(MainWindow::Then::Test); },
        cmakeCanStart);
    add(menu, "install", tr("&Install…"), {}, [this] { m_window.build(MainWindow::Then::Install); }, cmakeCanStart);
    add(
        menu, "configureAfresh", tr("Configure from an &Empty Cache…"), {},
        [=, this] {
            askBefore(&m_window, tr("CMake forgets every variable that the project file does not set."),
                      tr("Configure"), [=, this] {
                          m_window.trust().onceTrusted(tr("Trust and Configure"),
                                                       [=] { workspace->builder.configureAfresh(); });
                      });
        },
        cmakeCanStart);
    add(menu, "stop", tr("&Stop"), QKeySequence("Ctrl+."), [=] { workspace->builder.stop(); }, isBusy);
    add(
        menu, "clean", tr("&Clean"), {},
        [=, this] {
            const auto clean = [=] { workspace->builder.clean(); };
            workspace->document.project().isCMake() ? m_window.trust().onceTrusted(tr("Trust and Clean"), clean)
                                                    : clean();
        },
        canStart);
    add(
        menu, "refresh", tr("Check &Again"), Qt::Key_F5,
        [=] {
            workspace->refresh();
            workspace->language.refresh();
        },
        hasProject);
    menu->addSeparator();
    const auto step = [this](int direction) {
        m_window.docks().reveal(Docks::Problems);
        m_window.docks().problems().step(direction);
    };
    const auto hasJobs = [=] { return workspace->hasJobs(); };
    add(menu, "nextProblem", tr("&Next Problem"), Qt::Key_F6, [=] { step(1); }, hasJobs);
    add(menu, "previousProblem", tr("&Previous Problem"), QKeySequence("Shift+F6"), [=] { step(-1); }, hasJobs);
}

void Menus::addToolsMenu(QMenu* menu) {
    add(menu, "toolchains", tr("&Toolchains"), QKeySequence("Ctrl+T"), [this] {
        m_window.pages().showPage(Pages::Toolchains);
    })->setIcon(icon("tools"));
    add(menu, "cache", tr("Result &Cache…"), {},
        [this] { (new CacheDialog(m_window.workspace().computer(), &m_window))->open(); });
    add(
        menu, "revokeTrust", tr("&Stop Trusting This Project"), {}, [this] { m_window.trust().revoke(); },
        [this] { return m_window.workspace().document.isOpen(); });
}

void Menus::addHelpMenu(QMenu* menu) {
    add(menu, "manual", tr("&Manual"), Qt::Key_F1, [this] { ManualWindow::of(&m_window).showPage("docs/window.md"); });
    add(menu, "commands", tr("&Commands and Their Keys…"), QKeySequence("Ctrl+Shift+P"), [this] { pickCommand(); });
    add(menu, "about", tr("&About Fatline"), {}, [this] {
        showMessage(&m_window,
                    "Fatline " FATLINE_VERSION "\n\n" + tr("GPU offload builds. Licensed under Apache 2.0."));
    });
    add(menu, "aboutQt", tr("About &Qt"), {}, QApplication::aboutQt);
}

void Menus::openInOwnEditor() {
    const EditorPage* page = m_window.pages().currentEditor();
    TextFile& file = page ? page->file() : *m_window.workspace().document.file();
    if (file.isModified() && !m_window.pages().saver().save(file))
        return;
    OwnPrograms::edit(&m_window, file.path(), page ? page->editor().textCursor().blockNumber() + 1 : 1);
}

} // namespace fatline::gui
