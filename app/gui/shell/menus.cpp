#include "app/gui/shell/menus.h"

#include "app/gui/models/preferences.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/panels/cache_dialog.h"
#include "app/gui/panels/editor_page.h"
#include "app/gui/panels/problems_panel.h"
#include "app/gui/shell/appearance.h"
#include "app/gui/shell/docks.h"
#include "app/gui/shell/exporter.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/shell/opener.h"
#include "app/gui/shell/own_editor.h"
#include "app/gui/shell/pages.h"
#include "app/gui/shell/trust_banner.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/theme.h"
#include "core/session/init.h"
#include "core/support/message.h"

#include <QActionGroup>
#include <QApplication>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QRegularExpression>

namespace fatline::gui {
namespace {

/// One entry for each pair of a caption and a value of the preference.
void addChoices(QMenu* menu, preferences::Key<QString> key, const QList<std::pair<QString, QString>>& choices,
                const std::function<void()>& onChange) {
    auto* group = new QActionGroup(menu);
    for (const auto& choice : choices) {
        QAction* action = group->addAction(menu->addAction(choice.first, menu, [=] {
            preferences::set(key, choice.second);
            onChange();
        }));
        action->setObjectName(QString(key.name) + ":" + choice.second);
        action->setCheckable(true);
        action->setChecked(preferences::get(key) == choice.second);
    }
}

} // namespace

Menus::Menus(MainWindow& window) : m_window(window) {
    QMenuBar* bar = window.menuBar();
    addFileMenu(bar->addMenu(tr("&File")));
    addEditMenu(bar->addMenu(tr("&Edit")));
    addViewMenu(bar->addMenu(tr("&View")));
    addBuildMenu(bar->addMenu(tr("&Build")));
    addToolsMenu(bar->addMenu(tr("&Tools")));
    addHelpMenu(bar->addMenu(tr("&Help")));

    Workspace& workspace = window.workspace();
    connect(&workspace.document, &ProjectDocument::changed, this, &Menus::update);
    connect(&workspace, &Workspace::opened, this, &Menus::update);
    connect(&workspace.builder, &Builder::activityChanged, this, &Menus::update);
    connect(&window.pages(), &Pages::currentChanged, this, &Menus::update);
    connect(&window.pages(), &Pages::filesChanged, this, &Menus::update);
}

QAction* Menus::add(QMenu* menu, const char* name, const QString& text, const QKeySequence& shortcut,
                    std::function<void()> effect, Condition isPossible) {
    QAction* action = menu->addAction(text, shortcut, this, std::move(effect));
    action->setObjectName(name);
    // For buttons. Chinese writes a mnemonic as "(&B)" after the words.
    action->setIconText(QString(text).remove(QRegularExpression(R"(\(&.\)|&)")));
    if (QFile::exists(QString(":/icons/%1.svg").arg(name)))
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
    const auto open = [this](const QString& path) {
        if (!path.isEmpty())
            m_window.open(path);
    };
    add(menu, "newProject", tr("&New Project…"), QKeySequence::New, [this] {
        m_window.opener().newProject();
    })->setIcon(icon("add"));
    add(menu, "openProject", tr("&Open Project…"), QKeySequence::Open, [=, this] {
        open(QFileDialog::getExistingDirectory(&m_window, tr("Open a Project's Folder")));
    })->setIcon(icon("folder"));
    add(menu, "import", tr("Import a &Build…"), {}, [this] { m_window.opener().importBuild(); });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        recent->clear();
        for (const QString& folder : preferences::get(preferences::recentProjects))
            recent->addAction(withoutMnemonic(folder), this, [=] { open(folder); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* examples = menu->addMenu(tr("Open an &Example"));
    for (const session::Example& example : session::examples())
        examples->addAction(toQt(example.name), this,
                            [this, name = toQt(example.name)] { m_window.opener().openExample(name); });
    add(menu, "file", tr("Open &File…"), QKeySequence("Ctrl+Shift+O"),
        [=, this] { open(QFileDialog::getOpenFileName(&m_window, {}, workspace->document.folder())); });
    add(menu, "openRecord", tr("Open a Build Recor&d…"), {}, [this] {
        if (const QString path = QFileDialog::getOpenFileName(&m_window, {}, {}, Exporter::recordFilter());
            !path.isEmpty())
            m_window.opener().openRecord(path);
    });
    add(menu, "inspect", tr("&Inspect a Binary…"), QKeySequence("Ctrl+I"), [=, this] {
        if (const QStringList paths = QFileDialog::getOpenFileNames(&m_window, {}, workspace->document.folder());
            !paths.isEmpty())
            pages->inspectAll(paths);
    })->setIcon(icon("chip"));
    add(menu, "inspectFolder", tr("Inspect a Folder…"), {}, [=, this] {
        if (const QString path = QFileDialog::getExistingDirectory(&m_window, {}, workspace->document.folder());
            !path.isEmpty())
            pages->inspect(path);
    });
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
        [this] { return currentDocument() != nullptr; });
    menu->addSeparator();
    add(
        menu, "closeTab", tr("&Close Tab"), QKeySequence("Ctrl+W"), [=] { pages->closePage(pages->currentIndex()); },
        [=] { return pages->currentIndex() >= Pages::Tests; });
    add(
        menu, "closeProject", tr("Close &Project or Record"), {}, [this] { m_window.opener().close(); },
        [=] { return workspace->hasJobs(); });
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

void Menus::addEditMenu(QMenu* menu) {
    Pages* pages = &m_window.pages();
    const auto hasDocument = [this] { return currentDocument() != nullptr; };
    add(menu, "undo", tr("&Undo"), QKeySequence::Undo, [this] { currentDocument()->undo(); }, hasDocument);
    add(
        menu, "redo", tr("&Redo"), {}, [this] { currentDocument()->redo(); }, hasDocument)
        ->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    menu->addSeparator();
    // The widget with the focus takes these keys first; the entries are for those who use the menu.
    const auto addClipboard = [&](const QString& text, const QKeySequence& shortcut, const char* slot) {
        add(menu, slot, text, shortcut, [slot] {
            QWidget* focused = QApplication::focusWidget();
            if (qobject_cast<QLineEdit*>(focused) || qobject_cast<QPlainTextEdit*>(focused))
                QMetaObject::invokeMethod(focused, slot);
        })->setShortcutContext(Qt::WidgetShortcut);
    };
    addClipboard(tr("Cu&t"), QKeySequence::Cut, "cut");
    addClipboard(tr("&Copy"), QKeySequence::Copy, "copy");
    addClipboard(tr("&Paste"), QKeySequence::Paste, "paste");
    menu->addSeparator();
    const auto isEditing = [=] { return pages->currentEditor() != nullptr; };
    add(
        menu, "search", tr("&Find and Replace…"), QKeySequence::Find, [=] { pages->startFinding(); },
        [=] { return pages->canFind(); });
    add(menu, "findNext", tr("Find &Next"), Qt::Key_F3, [=] { pages->currentEditor()->findNext(); }, isEditing);
    add(
        menu, "findPrevious", tr("Find Pre&vious"), QKeySequence("Shift+F3"),
        [=] { pages->currentEditor()->findNext(true); }, isEditing);
    add(
        menu, "goToLine", tr("&Go to Line…"), QKeySequence("Ctrl+L"), [=] { pages->currentEditor()->askForLine(); },
        isEditing);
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
    m_window.docks().addActionsTo(*menu);
    menu->addSeparator();
    addChoices(menu->addMenu(tr("T&heme")), preferences::theme,
               {{tr("As the System"), ""}, {tr("Light"), "light"}, {tr("Dark"), "dark"}}, applyPreferredTheme);
    QList<std::pair<QString, QString>> languages{{tr("As the System"), ""}};
    for (const QString& code : availableLanguages())
        languages.emplace_back(
            code == "en" ? "English" : tr("%1 (machine-translated)").arg(QLocale(code).nativeLanguageName()), code);
    addChoices(menu->addMenu(tr("&Language")), preferences::language, languages,
               [this] { showMessage(&m_window, tr("The language changes when Fatline next starts.")); });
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
        [this] { m_window.build(MainWindow::Then::StopAtThisFile); },
        [=, this] { return cmakeCanStart() && m_window.pages().currentEditor(); });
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
    add(menu, "refresh", tr("Check &Again"), Qt::Key_F5, [=] { workspace->refresh(); }, hasProject);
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
    add(menu, "cache", tr("Result &Cache…"), {}, [this] { (new CacheDialog(&m_window))->open(); });
    add(
        menu, "revokeTrust", tr("&Stop Trusting This Project"), {}, [this] { m_window.trust().revoke(); },
        [this] { return m_window.workspace().document.isOpen(); });
    add(menu, "chooseEditor", tr("Choose My &Editor…"), {}, [this] { OwnEditor::choose(&m_window); });
}

void Menus::addHelpMenu(QMenu* menu) {
    add(menu, "about", tr("&About Fatline"), {}, [this] {
        showMessage(&m_window, "Fatline " FATLINE_VERSION "\n\n" +
                                   tr("GPU offload builds with clang. Licensed under Apache 2.0."));
    });
    add(menu, "aboutQt", tr("About &Qt"), {}, QApplication::aboutQt);
}

void Menus::openInOwnEditor() {
    const EditorPage* page = m_window.pages().currentEditor();
    TextFile& file = page ? page->file() : *m_window.workspace().document.file();
    if (file.isModified() && !m_window.pages().saver().save(file))
        return;
    OwnEditor::open(&m_window, file.path(), page ? page->editor().textCursor().blockNumber() + 1 : 1);
}

} // namespace fatline::gui
