#include "app/gui/shell/docks.h"

#include "app/gui/models/preferences.h"
#include "app/gui/panels/files_panel.h"
#include "app/gui/panels/job_panel.h"
#include "app/gui/panels/problems_panel.h"
#include "app/gui/panels/run_panel.h"
#include "app/gui/panels/search_panel.h"
#include "app/gui/panels/settings/settings_panel.h"
#include "app/gui/widgets/log_view.h"
#include "app/gui/widgets/parts.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QMenu>

namespace fatline::gui {

Docks::Docks(QMainWindow& window, Workspace& workspace)
    : m_window(window), m_workspace(workspace), m_problems(new ProblemsPanel(workspace)),
      m_files(new FilesPanel(workspace)), m_search(new SearchPanel(workspace)),
      m_hideAll(new QAction(tr("&Hide the Panels"), this)), m_hidden(preferences::get(preferences::hiddenPanels)) {
    Builder& builder = workspace.builder;
    add(Settings, "settings", tr("Settings"), new SettingsPanel(workspace));
    add(Files, "files", tr("Files"), m_files);
    add(Run, "runOptions", tr("Run and build"), new RunPanel(workspace));
    add(Job, "job", tr("Job"), new JobPanel(workspace));
    add(Problems, "problems", tr("Problems"), m_problems);
    auto* log =
        new LogView(builder.buildLog(), tr("Build log"), tr("What the tools print during a build appears here."));
    log->linkPlaces([this](SourceLocation place) {
        if (const auto& cmake = m_workspace.board.plan().cmake; cmake && place.file.starts_with("../"))
            place.file = cmake->buildFolder + "/" + place.file;
        emit m_workspace.compiledLocationWanted(place);
    });
    add(BuildLog, "buildLog", tr("Build log"), log);
    add(ProgramOutput, "programOutput", tr("Program output"),
        new LogView(builder.programOutput(), tr("Program output"), tr("What the program prints appears here.")));
    add(Search, "searchResults", tr("Search"), m_search);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDockNestingEnabled(true);
    setMovable(false);
    arrange();
    window.restoreState(preferences::get(preferences::panels));
    // A layout that 0.1.0 stored has no place for it.
    if (!preferences::get(preferences::panels).contains(QByteArray::fromRawData("\0s\0e\0a\0r\0c\0h", 12)))
        window.tabifyDockWidget(m_docks[ProgramOutput], m_docks[Search]);
    updateVisibility();

    connect(&workspace, &Workspace::opened, this, [this] {
        updateVisibility();
        for (const Panel first : {Settings, Problems})
            m_docks[first]->raise();
    });
    connect(&workspace.problems, &ProblemsModel::modelReset, this, [this] {
        const size_t count = m_workspace.problems.all().size();
        m_docks[Problems]->setWindowTitle(count ? tr("Problems (%1)").arg(count) : tr("Problems"));
    });
    const auto fitSoon = [this] { QMetaObject::invokeMethod(this, &Docks::fitProblems, Qt::QueuedConnection); };
    connect(&workspace.problems, &ProblemsModel::modelReset, this, fitSoon);
    connect(&workspace.fixer, &Fixer::changed, this, fitSoon);
    connect(m_docks[Problems], &QDockWidget::visibilityChanged, this, fitSoon);
    connect(&workspace, &Workspace::referencesFound, this, [this] { reveal(Search); });
    connect(&builder, &Builder::built, this, [this](const BuildResult& result) {
        if (hasErrors(result.diagnostics))
            reveal(Problems);
    });
    connect(&builder, &Builder::finishedAfterBuild, this, [this](const AfterBuildResult& result) {
        if (hasErrors(result.diagnostics))
            reveal(Problems);
    });
    connect(&builder, &Builder::activityChanged, this, [this, &builder] {
        if (builder.activity() == Builder::Activity::Running)
            reveal(ProgramOutput);
    });
}

void Docks::add(Panel panel, const char* name, const QString& title, QWidget* content) {
    auto* card = new QFrame;
    card->setFrameShape(QFrame::StyledPanel);
    card->setBackgroundRole(QPalette::Base);
    card->setAutoFillBackground(true);
    card->setFocusProxy(content);
    card->setMinimumHeight(card->fontMetrics().height() + 10);
    makeColumn(card)->addWidget(content);
    QDockWidget* dock = m_docks[panel] = named(new QDockWidget(title, &m_window), name, title);
    dock->setWidget(card);
    dock->installEventFilter(this);
}

void Docks::arrange() {
    const auto place = [this](Qt::DockWidgetArea area, std::initializer_list<Panel> panels) {
        QDockWidget* first = m_docks[*panels.begin()];
        for (const Panel panel : panels) {
            m_docks[panel]->setFloating(false);
            m_window.addDockWidget(area, m_docks[panel]);
            m_docks[panel]->show();
            if (m_docks[panel] != first)
                m_window.tabifyDockWidget(first, m_docks[panel]);
        }
        first->raise();
    };
    place(Qt::LeftDockWidgetArea, {Settings, Files, Run});
    place(Qt::RightDockWidgetArea, {Job});
    place(Qt::BottomDockWidgetArea, {Problems, BuildLog, ProgramOutput, Search});
    m_window.resizeDocks({m_docks[Settings], m_docks[Job]},
                         {m_docks[Settings]->sizeHint().width(), std::max(m_window.width() * 22 / 100, 280)},
                         Qt::Horizontal);
    m_window.resizeDocks({m_docks[Problems]}, {m_window.height() * 27 / 100}, Qt::Vertical);
    m_isShrunk = false;
}

void Docks::updateVisibility() {
    for (QDockWidget* dock : m_docks) {
        const bool servesRecords = dock == m_docks[Job] || dock == m_docks[Problems];
        const bool isWanted = !m_hideAll->isChecked() &&
                              (servesRecords ? m_workspace.hasJobs() : m_workspace.document.isOpen()) &&
                              !m_hidden.contains(dock->objectName()) && (dock != m_docks[Job] || m_showsJobs);
        if (isWanted == dock->isHidden())
            dock->setVisible(isWanted);
    }
}

void Docks::fitProblems() {
    // Qt moves the panels behind a tab out of the window.
    const auto isInFront = [this](const QDockWidget* each) { return m_window.rect().intersects(each->geometry()); };
    QDockWidget* dock = m_docks[Problems];
    const bool isEmpty = m_workspace.problems.all().empty() && !m_workspace.fixer.isSearching() && dock->isVisible() &&
                         isInFront(dock) && !dock->isFloating() &&
                         m_window.dockWidgetArea(dock) == Qt::BottomDockWidgetArea;
    if (std::exchange(m_isShrunk, isEmpty) == isEmpty)
        return;
    if (isEmpty)
        m_bottomHeight = dock->height();
    QDockWidget* inFront = dock;
    for (QDockWidget* other : m_window.tabifiedDockWidgets(dock))
        if (isInFront(other))
            inFront = other;
    m_window.resizeDocks({inFront}, {isEmpty ? 1 : std::max(m_bottomHeight, m_window.height() * 27 / 100)},
                         Qt::Vertical);
}

void Docks::reveal(Panel panel) {
    m_hidden.removeAll(m_docks[panel]->objectName());
    m_hideAll->setChecked(false);
    updateVisibility();
    m_docks[panel]->raise();
}

void Docks::hideAll(bool hides) {
    if (hides)
        m_layoutBeforeHiding = m_window.saveState();
    else
        m_window.restoreState(m_layoutBeforeHiding);
    updateVisibility();
}

void Docks::setShowsJobs(bool showsJobs) {
    m_showsJobs = showsJobs;
    updateVisibility();
}

bool Docks::hasFocus(Panel panel) const {
    return m_docks[panel]->isAncestorOf(m_window.focusWidget());
}

void Docks::setMovable(bool movable) {
    for (QDockWidget* dock : m_docks) {
        delete dock->titleBarWidget();
        // An empty layout makes the title bar take no room.
        auto* nothing = movable ? nullptr : new QWidget;
        if (nothing)
            makeColumn(nothing);
        dock->setTitleBarWidget(nothing);
    }
}

void Docks::addActionsTo(QMenu& menu) {
    QMenu* shown = menu.addMenu(tr("Shown &Panels"));
    for (int panel = 0; panel < PanelCount; ++panel) {
        QDockWidget* dock = m_docks[panel];
        QAction* go =
            menu.addAction(dock->accessibleName(), QKeySequence(Qt::ALT | Qt::Key(Qt::Key_1 + panel)), this, [=, this] {
                if (panel == Job && !m_showsJobs && m_workspace.hasJobs())
                    emit m_workspace.jobsWanted();
                reveal(static_cast<Panel>(panel));
                dock->widget()->setFocus(Qt::ShortcutFocusReason);
            });
        go->setObjectName("go:" + dock->objectName());
        QAction* toggle = shown->addAction(dock->accessibleName(), this, [=, this] {
            if (!m_hidden.removeAll(dock->objectName()))
                m_hidden << dock->objectName();
            updateVisibility();
        });
        toggle->setObjectName("toggle:" + dock->objectName());
        toggle->setCheckable(true);
        connect(shown, &QMenu::aboutToShow, this,
                [=, this] { toggle->setChecked(!m_hidden.contains(dock->objectName())); });
    }
    menu.addSeparator();
    m_hideAll->setObjectName("hidePanels");
    m_hideAll->setShortcut(QKeySequence("Ctrl+J"));
    m_hideAll->setCheckable(true);
    connect(m_hideAll, &QAction::toggled, this, &Docks::hideAll);
    menu.addAction(m_hideAll);
    menu.addMenu(shown);
    menu.addAction(tr("Let Panels &Move"), this, &Docks::setMovable)->setCheckable(true);
    menu.addAction(tr("&Reset the Layout"), this,
                   [this] {
                       m_hidden.clear();
                       m_hideAll->setChecked(false);
                       arrange();
                       updateVisibility();
                       QMetaObject::invokeMethod(this, &Docks::fitProblems, Qt::QueuedConnection);
                   })
        ->setObjectName("resetLayout");
}

void Docks::remember() const {
    preferences::set(preferences::panels, m_hideAll->isChecked() ? m_layoutBeforeHiding : m_window.saveState());
    preferences::set(preferences::hiddenPanels, m_hidden);
}

bool Docks::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Close && m_window.isVisible())
        m_hidden << watched->objectName();
    return false;
}

} // namespace fatline::gui
