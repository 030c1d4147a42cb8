#include "app/gui/panels/job_pages.h"

#include "app/gui/models/command_models.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/graph_view.h"
#include "app/gui/widgets/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeView>

namespace fatline::gui {

void JobPage::assemble(QWidget* view, std::initializer_list<QWidget*> tools,
                       std::function<void(const QString&)> setEmptyText) {
    JobBoard* board = &m_workspace.board;
    QLineEdit* words = makeFilter(tr("Filter jobs"), "jobFilter");
    words->setMaximumWidth(220);
    auto* onlyNext = named(new QCheckBox(tr("Only the next build")), "onlyNextBuild", tr("Only the next build"));
    auto* onlyChanged = named(new QCheckBox(tr("Only changed")), "onlyChanged", tr("Only changed"));
    const auto apply = [=] { board->setFilter({words->text(), onlyNext->isChecked(), onlyChanged->isChecked()}); };
    connect(onlyChanged, &QCheckBox::clicked, this, apply);
    connect(words, &QLineEdit::textEdited, this, apply);
    connect(onlyNext, &QCheckBox::clicked, this, apply);

    connect(&m_workspace, &Workspace::opened, this, [=, this] {
        onlyNext->setHidden(m_workspace.record());
        onlyChanged->setHidden(m_workspace.record());
    });
    const auto follow = [=, this, setEmptyText = std::move(setEmptyText)] {
        if (words->text() != board->filter().text)
            words->setText(board->filter().text);
        onlyNext->setChecked(board->filter().onlyNextBuild);
        onlyChanged->setChecked(board->filter().onlyChanged);
        setEmptyText(emptyText());
    };
    connect(board, &JobBoard::jobsChanged, this, follow);
    connect(&m_workspace, &Workspace::opened, this, follow);
    follow();

    QBoxLayout* bar = makeRow({words, onlyNext, onlyChanged}, 6);
    for (QWidget* tool : tools)
        tool ? bar->addWidget(tool, qobject_cast<QLabel*>(tool) ? 1 : 0) : bar->addStretch(1);
    QBoxLayout* column = makeColumn(this);
    column->addWidget(view);
    column->addLayout(bar);
    setFocusProxy(view);
}

QString JobPage::emptyText() const {
    const JobBoard& board = m_workspace.board;
    if (!board.jobs().empty())
        return board.filter().text.isEmpty() && !board.filter().onlyChanged ? tr("Everything is up to date.")
                                                                            : tr("No job matches the filter.");
    if (m_workspace.record())
        return tr("This build had no jobs.");
    if (!m_workspace.preview.untrusted().empty())
        return tr("The jobs appear once you trust the project.");
    for (const Diagnostic& problem : board.plan().diagnostics)
        if (problem.severity == Severity::Error)
            return tr("Nothing can be built yet.") + "\n\n" + fullText(problem);
    if (m_workspace.document.project().isCMake())
        return board.plan().folder.empty() ? tr("Asking CMake…") : tr("This compiles nothing.");
    return board.plan().folder.empty() ? tr("Asking clang what it would run…")
                                       : tr("There is nothing to build. Add a target in Settings.");
}

GraphPage::GraphPage(Workspace& workspace) : JobPage(workspace) {
    auto* view = named(new GraphView(workspace.board), "jobGraph", tr("Job graph"));
    const auto exportSvg = [this, view] {
        exportFile(this, "jobs.svg", tr("SVG images (*.svg)"), [view] { return view->svg(); });
    };
    assemble(view,
             {nullptr, makeIconButton("down", tr("Expand all sources"), [view] { view->setAllExpanded(true); }),
              makeIconButton("right", tr("Collapse all sources"), [view] { view->setAllExpanded(false); }),
              makeIconButton("minus", tr("Zoom out"), [view] { view->zoomBy(1 / 1.2); }),
              makeIconButton("add", tr("Zoom in"), [view] { view->zoomBy(1.2); }),
              makeIconButton("fit", tr("Fit"), [view] { view->fit(); }),
              makeIconButton("export", tr("Export as SVG"), exportSvg)},
             [view](const QString& text) { view->setEmptyText(text); });
}

CommandsPage::CommandsPage(Workspace& workspace) : JobPage(workspace) {
    JobBoard* board = &workspace.board;
    auto* model = new JobsModel(*board, this);
    auto* list = named(new QTreeView, "jobList", tr("Jobs"));
    setUpList(list);
    list->setModel(model);
    int column = 0;
    for (const int characters : {16, 19, 16, 9, 13, 16, 120}) {
        const int width = characters * fontMetrics().averageCharWidth() + 8;
        list->setColumnWidth(column, std::max(width, list->header()->sectionSizeHint(column)));
        ++column;
    }

    connect(list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [=](const QModelIndex& row) {
        if (row.isValid())
            board->select(model->jobAt(row.row()).id);
    });
    const auto follow = [=] { list->setCurrentIndex(model->indexOf(board->selected())); };
    connect(board, &JobBoard::selectionChanged, this, follow);
    connect(board, &JobBoard::jobsChanged, this, follow);

    connect(&workspace, &Workspace::opened, this, [list, &workspace] {
        const bool isRecord = workspace.record();
        list->setColumnHidden(JobsModel::Changes, isRecord);
        list->setColumnHidden(JobsModel::NextBuild, isRecord);
        list->setColumnHidden(JobsModel::Outcome, !isRecord);
    });

    auto* since = named(new QComboBox, "changesSince", tr("What the commands are compared with"));
    since->addItems({tr("since the last edit"), tr("since the last build")});
    connect(since, &QComboBox::activated, this,
            [=](int index) { board->compareSince(static_cast<JobBoard::Since>(index)); });
    connect(&workspace, &Workspace::opened, since, [since, &workspace] { since->setHidden(workspace.record()); });
    QLabel* next = makeShortenedLabel({}, Tone::Muted);
    next->setObjectName("nextBuild");
    connect(board, &JobBoard::statesChanged, this, [=] {
        next->setText(board->staleCount() ? tr("Jobs in the next build: %1").arg(*board->staleCount()) : QString());
    });
    assemble(list, {since, next}, [list](const QString& text) { setEmptyText(list, text); });
}

} // namespace fatline::gui
