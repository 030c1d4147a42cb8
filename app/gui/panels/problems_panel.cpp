#include "app/gui/panels/problems_panel.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/log_view.h"
#include "app/gui/widgets/parts.h"
#include "core/project/text_edit.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QTreeView>

#include "app/gui/panels/manual_window.h"
#include "app/gui/widgets/banner.h"
#include "app/gui/widgets/theme.h"
#include <set>

namespace fatline::gui {
namespace {

/// A long name must not push out the line's number.
class PlaceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideMiddle;
    }
};

/// Keeps the first entry, which means any, and the choice if it is still on offer.
void offer(QComboBox* box, const std::set<std::string>& values) {
    const QVariant chosen = box->currentData();
    while (box->count() > 1)
        box->removeItem(1);
    for (const std::string& value : values)
        if (!value.empty())
            box->addItem(toQt(value), toQt(value));
    box->setCurrentIndex(std::max(box->findData(chosen), 0));
}

/// What a fix will do, as it would be written.
QString changesOf(const Diagnostic& diagnostic) {
    QStringList lines;
    for (const SettingEdit& edit : diagnostic.edits)
        lines << toQt(tomlHeader(edit.table)) + " " +
                     (edit.value ? toQt(edit.key + " = " + tomlValue(*edit.value))
                                 : ProblemsPanel::tr("without %1").arg(toQt(edit.key)));
    for (const FixIt& fix : diagnostic.fixIts)
        lines << toQt(toString(fix.begin) + " → “" + fix.replacement + "”");
    return lines.join('\n');
}

Banner* makeRemedyBanner(Workspace& workspace) {
    Fixer* fixer = &workspace.fixer;
    auto* banner = new Banner("remedies", Banner::Kind::Information);
    QPushButton* stop = banner->addButton(ProblemsPanel::tr("Stop"), "stopRemedies", [fixer] { fixer->stop(); });
    QPushButton* apply = banner->addButton(ProblemsPanel::tr("Apply"), "applyRemedies", [=] {
        if (const Status done = fixer->apply(); !done)
            showError(banner, toQt(done.error().message));
    });
    const auto follow = [=] {
        const Remedies* found = fixer->found();
        const bool hasChanges = found && found->newText != found->oldText;
        stop->setVisible(fixer->isSearching());
        apply->setVisible(hasChanges);
        banner->say(fixer->isSearching()
                        ? ProblemsPanel::tr("Trying remedies, for at most %1 s…").arg(RemedyOptions().budget.count())
                    : hasChanges && found->buildPasses ? ProblemsPanel::tr("With the tried fixes, the build passes.")
                    : hasChanges ? ProblemsPanel::tr("The tried fixes get the build further, but not to its end.")
                                 : QString());
    };
    QObject::connect(fixer, &Fixer::changed, banner, follow);
    QObject::connect(&workspace.document, &ProjectDocument::changed, banner, follow);
    return banner;
}

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace)
    : m_workspace(workspace), m_list(named(new QTreeView, "problemList", tr("Problems"))),
      m_arch(named(new QComboBox, "problemArch", tr("Arch"))),
      m_stage(named(new QComboBox, "problemStage", tr("Stage"))),
      m_severity(named(new QComboBox, "problemSeverity", tr("Severity"))), m_details(makeDetails()) {
    setUpList(m_list);
    m_list->setRootIsDecorated(true);
    m_list->setMinimumHeight(fontMetrics().height());
    m_list->setExpandsOnDoubleClick(false);
    m_list->setModel(&workspace.problems);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(ProblemsModel::Message, QHeaderView::Stretch);
    m_list->setItemDelegateForColumn(ProblemsModel::Location, new PlaceDelegate(this));
    m_list->setColumnWidth(ProblemsModel::Location, 25 * fontMetrics().averageCharWidth());
    m_list->setColumnWidth(ProblemsModel::SeenOn, 17 * fontMetrics().averageCharWidth());
    QAction* copy = m_list->addAction(tr("Copy"), QKeySequence::Copy, this, [this] {
        if (current())
            QApplication::clipboard()->setText(
                (toQt(toString(current()->location)) + " " + fullText(*current())).trimmed());
    });
    copy->setShortcutContext(Qt::WidgetShortcut);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_list, &QTreeView::activated, this, &ProblemsPanel::open);
    connect(m_list, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == ProblemsModel::Location)
            open(index);
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &ProblemsPanel::showDetails);

    m_arch->addItem(tr("Any arch"));
    m_stage->addItem(tr("Any stage"));
    m_severity->addItems({tr("Errors only"), tr("Errors and warnings"), tr("Everything")});
    m_severity->setCurrentIndex(static_cast<int>(Severity::Note));
    for (QComboBox* box : {m_arch, m_stage, m_severity}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this, &ProblemsPanel::applyFilter);
    }

    auto* left = new QWidget;
    QBoxLayout* column = makeColumn(left);
    column->addWidget(makeRemedyBanner(workspace));
    column->addWidget(m_list, 1);
    m_filters = new QWidget;
    m_filters->setLayout(makeRow({m_severity, m_arch, m_stage, nullptr}, 4));
    column->addWidget(m_filters);
    auto* halves = new QSplitter;
    halves->addWidget(left);
    halves->addWidget(m_details);
    halves->setSizes({600, 400});
    halves->setChildrenCollapsible(false);
    makeColumn(this)->addWidget(halves);
    setFocusProxy(m_list);

    connect(&workspace.problems, &ProblemsModel::modelAboutToBeReset, this,
            [this] { m_selected = current() ? std::optional(*current()) : std::nullopt; });
    connect(&workspace.problems, &ProblemsModel::modelReset, this, &ProblemsPanel::followModel);
    connect(&workspace.problems, &ProblemsModel::dataChanged, this, &ProblemsPanel::showDetails);
    connect(&workspace.board, &JobBoard::jobsChanged, this, &ProblemsPanel::explainEmptiness);
    followModel();
}

QWidget* ProblemsPanel::makeDetails() {
    m_message = makeParagraph({}, Tone::Heading);
    m_explanation = makeParagraph();
    m_explanation->setObjectName("problemExplanation");
    m_fix = makeParagraph();
    m_change = named(makeParagraph({}, Tone::Muted), "problemChange", {});
    m_applyFix = makeButton(tr("Apply the fix"), "applyFix", [this] {
        if (const Status done = m_workspace.document.edit(std::vector(current()->edits)); !done)
            showError(this, toQt(done.error().message));
    });
    m_applyFixIts = makeButton(tr("Apply clang's fix"), "applyFixIts",
                               [this] { emit fixItsWanted(std::vector(current()->fixIts)); });
    m_applyFix->setProperty("primary", true);
    m_applyFixIts->setProperty("primary", true);
    m_toolText = makeButton(tr("Tool's text"), "showToolText",
                            [this] { showToolText(this, tr("What the tool printed"), current()->toolText); });
    m_showJob = makeButton(tr("Show the job"), "showJob", [this] {
        m_workspace.board.select(current()->jobs.front());
        emit m_workspace.jobsWanted();
    });

    m_code = makeButton({}, "explainCode", [this] { ManualWindow::of(window()).showCode(toQt(current()->code)); });
    m_code->setIcon(icon("note", &Theme::link));
    m_code->setToolTip(tr("What the manual says of this problem"));

    auto* text = new QWidget;
    auto* lines = new QVBoxLayout(text);
    for (QLabel* label : {m_message, m_explanation, m_fix, m_change})
        lines->addWidget(label);
    lines->addLayout(makeRow({m_code, nullptr}));
    lines->addStretch();

    auto* details = new QWidget;
    details->setBackgroundRole(QPalette::AlternateBase);
    details->setAutoFillBackground(true);
    QBoxLayout* column = makeColumn(details);
    column->addWidget(makeScrolling(text));
    column->addLayout(makeRow({m_applyFix, m_applyFixIts, m_toolText, m_showJob, nullptr}, 4));
    return details;
}

const Diagnostic* ProblemsPanel::current() const {
    return m_workspace.problems.diagnosticAt(m_list->currentIndex());
}

void ProblemsPanel::followModel() {
    std::set<std::string> archs, stages;
    for (const Diagnostic* each : m_workspace.problems.all()) {
        archs.insert(each->archs.begin(), each->archs.end());
        stages.insert(each->stage);
    }
    const auto chosen = [this] { return std::pair(m_arch->currentData(), m_stage->currentData()); };
    const auto before = chosen();
    offer(m_arch, archs);
    offer(m_stage, stages);
    if (chosen() != before)
        QMetaObject::invokeMethod(this, &ProblemsPanel::applyFilter, Qt::QueuedConnection);
    m_filters->setHidden(m_workspace.problems.all().empty());
    m_list->setHeaderHidden(m_workspace.problems.all().empty());
    explainEmptiness();
    selectAgain();
    showDetails();
}

void ProblemsPanel::explainEmptiness() {
    setEmptyText(m_list, !m_workspace.problems.all().empty() ? tr("No problem matches the filter.")
                         : m_workspace.preview.untrusted().empty()
                             ? tr("No problems.")
                             : tr("The checks wait until you trust the project."));
}

void ProblemsPanel::selectAgain() {
    const ProblemsModel& problems = m_workspace.problems;
    const QModelIndex first = problems.index(0, 0);
    const bool hasError = first.isValid() && problems.diagnosticAt(first)->severity == Severity::Error;
    // The problem that is being read stays while a build finds more, unless it would hide the first error.
    if (m_selected && (m_selected->severity == Severity::Error || !hasError)) {
        for (int row = 0; row < problems.rowCount(); ++row) {
            const Diagnostic& each = *problems.diagnosticAt(problems.index(row, 0));
            if (each.message == m_selected->message && each.location == m_selected->location)
                return m_list->setCurrentIndex(problems.index(row, 0));
        }
    }
    if (hasError)
        m_list->setCurrentIndex(first);
    m_hasStepped = false;
}

void ProblemsPanel::applyFilter() {
    m_workspace.problems.setFilter({m_arch->currentData().toString().toStdString(),
                                    m_stage->currentData().toString().toStdString(),
                                    static_cast<Severity>(m_severity->currentIndex())});
}

void ProblemsPanel::showDetails() {
    const Diagnostic* problem = current();
    m_details->setVisible(problem);
    if (!problem)
        return;
    showText(m_message, toQt(problem->message).left(2000));
    showText(m_explanation, toQt(problem->explanation));
    showText(m_fix, problem->tried ? tr("Tried, and it works: %1").arg(toQt(problem->fix)) : toQt(problem->fix));
    const bool isMended = m_workspace.problems.isMended(*problem);
    showText(m_change, isMended ? tr("The fix has been applied. The next build shows whether it is enough.")
                                : changesOf(*problem));
    m_applyFix->setHidden(isMended || problem->edits.empty());
    m_applyFixIts->setHidden(isMended || problem->fixIts.empty());
    m_code->setText(withoutMnemonic(toQt(problem->code).left(60)));
    m_toolText->setHidden(problem->toolText.empty());
    m_showJob->setHidden(problem->jobs.empty());
}

void ProblemsPanel::open(const QModelIndex& index) {
    m_hasStepped = true;
    const SourceLocation location = m_workspace.problems.locationAt(index);
    if (location.file.empty())
        return;
    if (m_workspace.problems.diagnosticAt(index)->jobs.empty())
        emit m_workspace.locationWanted(location);
    else
        emit m_workspace.compiledLocationWanted(location);
}

void ProblemsPanel::step(int direction) {
    const int count = m_workspace.problems.rowCount();
    if (count == 0)
        return;
    const QModelIndex at = m_list->currentIndex();
    const int row = at.parent().isValid() ? at.parent().row() : at.row();
    const int next = row < 0 ? 0 : m_hasStepped ? (row + direction + count) % count : row;
    m_list->setCurrentIndex(m_workspace.problems.index(next, 0));
    open(m_list->currentIndex());
}

} // namespace fatline::gui
