#include "app/gui/panels/job_panel.h"

#include "app/gui/models/job_text.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/log_view.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QListView>
#include <QPushButton>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace fatline::gui {
namespace {

/// Rows as close as lines of code, and as wide as the view, so that a long path is shortened in its middle.
class LineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {1, option.fontMetrics.height() + 4};
    }
};

} // namespace

JobPanel::JobPanel(Workspace& workspace)
    : m_workspace(workspace), m_title(makeParagraph({}, Tone::Heading)), m_state(makeParagraph({}, Tone::Muted)),
      m_explanation(makeParagraph()), m_arguments(named(new QListView, "arguments", tr("Command"))) {
    m_title->setObjectName("jobTitle");
    m_state->setObjectName("jobState");
    m_explanation->setObjectName("argumentOrigin");
    m_arguments->setModel(&m_model);
    m_arguments->setFont(codeFont());
    m_arguments->setUniformItemSizes(true);
    m_arguments->setItemDelegate(new LineDelegate(this));
    m_arguments->setTextElideMode(Qt::ElideMiddle);
    m_arguments->viewport()->setBackgroundRole(QPalette::AlternateBase);
    setEmptyText(m_arguments, tr("Select a job to see its command."));
    connect(m_arguments->selectionModel(), &QItemSelectionModel::currentChanged, this, &JobPanel::explain);
    connect(m_arguments, &QListView::activated, this, &JobPanel::activate);
    connect(m_arguments, &QListView::clicked, this, [this](const QModelIndex& index) {
        if (!m_model.lineAt(index))
            activate(index);
    });

    const JobBoard& board = workspace.board;
    m_copy = makeButton(tr("Copy command"), "copyCommand", [&board] {
        QApplication::clipboard()->setText(toQt(pasteableCommand(board, *board.selected())));
    });
    m_output = makeButton(tr("Output"), "jobOutput", [this, &board] {
        showToolText(this, JobText::title(*board.selected()), board.lastEvent(board.selected()->id)->output);
    });
    m_images = makeButton(tr("Images"), "jobImages", [this] { showImages(); });

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_title);
    column->addWidget(m_state);
    column->addWidget(m_arguments, 1);
    column->addWidget(m_explanation);
    column->addLayout(makeRow({m_copy, m_images, m_output, nullptr}));
    setFocusProxy(m_arguments);

    connect(&board, &JobBoard::selectionChanged, this, &JobPanel::showCommand);
    connect(&board, &JobBoard::statesChanged, this, &JobPanel::showState);
    showCommand();
}

void JobPanel::showCommand() {
    const JobBoard& board = m_workspace.board;
    const Job* job = board.selected();
    const bool isSameJob = job && std::exchange(m_shownJob, job->id) == job->id;
    const int scrolled = m_arguments->verticalScrollBar()->value();
    const ArgumentLine* current = m_model.lineAt(m_arguments->currentIndex());
    const std::string chosen = current && isSameJob ? current->text : "";

    m_model.show(job ? argumentLines(*job, board.before(*job)) : std::vector<ArgumentLine>());
    m_arguments->doItemsLayout();
    m_arguments->verticalScrollBar()->setValue(isSameJob ? scrolled : 0);
    explain({});
    for (int row = m_model.rowCount() - 1; row >= 0; --row) {
        const ArgumentLine* line = m_model.lineAt(m_model.index(row));
        if (line && line->text == chosen)
            m_arguments->setCurrentIndex(m_model.index(row));
        else if (line && line->change != ArgumentLine::Change::None && chosen.empty())
            m_arguments->scrollTo(m_model.index(row));
    }
    showText(m_title, job ? JobText::title(*job) : QString());
    showState();
}

void JobPanel::showState() {
    const JobBoard& board = m_workspace.board;
    const Job* job = board.selected();
    const BuildEvent* event = job ? board.lastEvent(job->id) : nullptr;
    showText(m_state, job ? JobText::state(board, *job) : QString());
    m_copy->setEnabled(job);
    m_output->setVisible(event && !event->output.empty());
    const Strings& outputs = job ? board.outermost(*job).outputs : Strings();
    const bool isBuilt =
        job && llvm::is_contained({Mark::UpToDate, Mark::Cached, Mark::Ran, Mark::Warned}, board.markOf(*job));
    m_images->setVisible(isBuilt && job->stage != Stage::Prelude && !outputs.empty());
}

void JobPanel::explain(const QModelIndex& index) {
    const ArgumentLine* line = m_model.lineAt(index);
    showText(m_explanation, line ? ArgumentText::explanation(*line) : QString());
}

void JobPanel::activate(const QModelIndex& index) {
    const ArgumentLine* line = m_model.lineAt(index);
    if (!line) {
        const int row = index.row();
        m_model.setFolded(!m_model.isFolded());
        m_arguments->setCurrentIndex(m_model.index(row));
    } else if (line->origin && line->origin->location.line > 0) {
        emit m_workspace.locationWanted(line->origin->location);
    }
}

void JobPanel::showImages() {
    const Job& job = *m_workspace.board.selected();
    emit m_workspace.imagesWanted(m_workspace.absolutePath(m_workspace.board.outermost(job).outputs.front()),
                                  toQt(job.arch));
}

} // namespace fatline::gui
