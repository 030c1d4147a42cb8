#include "app/gui/panels/toolchains_page.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/path_dialog.h"
#include "app/gui/widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTreeView>

namespace fatline::gui {
namespace {

constexpr int detailRole = Qt::UserRole;
constexpr int addedPathRole = Qt::UserRole + 1;

QStandardItem* addRow(QStandardItem* parent, const QIcon& mark, const QString& name, const QString& text,
                      const QString& more = {}) {
    auto* row = new QStandardItem(mark, name);
    auto* second = new QStandardItem(text);
    const QString detail = (text + "\n" + more).trimmed();
    row->setData(detail, detailRole);
    second->setToolTip(plainToolTip(detail));
    parent->appendRow({row, second});
    return row;
}

QStandardItem* addHeading(QStandardItemModel* model, const QString& name, const QString& text = {}) {
    QStandardItem* row = addRow(model->invisibleRootItem(), {}, name, text);
    QFont bold;
    bold.setBold(true);
    row->setFont(bold);
    return row;
}

QString listed(const Strings& processors) {
    return toQt(join(processors, " "));
}

} // namespace

ToolchainsPage::ToolchainsPage(Workspace& workspace)
    : m_workspace(workspace), m_model(new QStandardItemModel(0, 2, this)),
      m_tree(named(new QTreeView, "toolchainTree", tr("Toolchains"))), m_detail(makeParagraph()) {
    setUpList(m_tree);
    m_tree->setRootIsDecorated(true);
    m_tree->setModel(m_model);
    m_tree->setHeaderHidden(true);
    m_tree->setColumnWidth(0, 34 * fontMetrics().averageCharWidth());
    setEmptyText(m_tree, tr("Trying out the installed compilers. The first time, this takes a few seconds."));
    m_detail->setContentsMargins(8, 6, 8, 0);
    m_remove = makeButton(tr("Remove"), "removeToolchain", [this] {
        change<&session::removeToolchainPath>(m_tree->currentIndex().siblingAtColumn(0).data(addedPathRole).toString());
    });
    QBoxLayout* column = makeColumn(this);
    column->addSpacing(4);
    column->addWidget(m_tree, 1);
    column->addWidget(m_detail);
    column->addLayout(makeRow(
        {makeButton(
             tr("Add a compiler…"), "addCompiler",
             [this] { change<&session::addToolchainPath>(choosePath(this, m_workspace.computer(), Wanted::File)); }),
         makeButton(
             tr("Add an SDK folder…"), "addSdk",
             [this] { change<&session::addToolchainPath>(choosePath(this, m_workspace.computer(), Wanted::Folder)); }),
         m_remove, nullptr, makeButton(tr("Search again"), "searchAgain", [this] { searchAgain(); })},
        6));
    setFocusProxy(m_tree);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, &ToolchainsPage::showCurrent);
    connect(&workspace.toolchains, &Toolchains::changed, this, &ToolchainsPage::fill);
    connect(&workspace.connection, &Connection::moved, this, [this] { m_model->setRowCount(0); });
    showCurrent();
}

void ToolchainsPage::fill() {
    m_model->setRowCount(0);
    const session::DoctorReport& report = *m_workspace.toolchains.report();
    for (const Diagnostic& problem : report.diagnostics)
        addRow(m_model->invisibleRootItem(), icon(problem.severity), tr("Problem"), toQt(problem.message),
               toQt(problem.fix));
    for (const session::CompilerReport& compiler : report.compilers)
        addCompiler(compiler);
    addSurroundings(report);
    m_tree->expandToDepth(0);
}

void ToolchainsPage::addCompiler(const session::CompilerReport& compiler) {
    QStandardItem* heading =
        addHeading(m_model, toQt(compiler.name), dotted({toQt(compiler.version), toQt(compiler.path)}));
    for (const session::ModelSupport& support : compiler.models) {
        const bool works = !support.processors.empty();
        QStandardItem* model = addRow(
            heading, works ? icon("check", &Theme::success) : icon("minus", &Theme::muted), toQt(name(support.model)),
            works || support.gaps.empty() ? listed(support.processors) : toQt(support.gaps.front().reason),
            works || support.gaps.empty() ? QString() : toQt(support.gaps.front().remedy));
        for (const session::Gap& gap : support.gaps)
            addRow(model, icon(Severity::Warning),
                   gap.processors.empty() ? tr("Not at all") : tr("Not for %1").arg(listed(gap.processors)),
                   toQt(gap.reason), toQt(gap.remedy) + "\n" + listed(gap.processors));
        for (const std::string& workaround : support.workarounds)
            addRow(model, icon(Severity::Note), tr("Worked around"), toQt(workaround));
    }
}

void ToolchainsPage::addSurroundings(const session::DoctorReport& report) {
    QStandardItem* sdks = addHeading(m_model, tr("SDKs"), report.sdks.empty() ? tr("None found") : QString());
    for (const session::SdkReport& sdk : report.sdks)
        addRow(sdks, icon("folder", &Theme::muted), toQt(sdk.kind), dotted({toQt(sdk.version), toQt(sdk.path)}));
    addHeading(m_model, tr("GPUs in this computer"),
               report.nativeGpus.empty() ? tr("None found") : listed(report.nativeGpus));
    if (const Strings& paths = m_workspace.toolchains.addedPaths(); !paths.empty()) {
        QStandardItem* added = addHeading(m_model, tr("Added by you"));
        for (const std::string& path : paths)
            addRow(added, icon("folder", &Theme::muted), {}, toQt(path))->setData(toQt(path), addedPathRole);
    }
}

void ToolchainsPage::showCurrent() {
    const QModelIndex row = m_tree->currentIndex().siblingAtColumn(0);
    showText(m_detail, row.data(detailRole).toString());
    m_remove->setEnabled(row.data(addedPathRole).isValid());
}

template <auto Operation>
void ToolchainsPage::change(const QString& path) {
    if (path.isEmpty())
        return;
    m_change.start([computer = m_workspace.computer(),
                    path](std::stop_token) { return computer.template ask<Operation>(path.toStdString()); },
                   [this](const Status& done) { done ? searchAgain() : showError(this, fullText(done.error())); });
}

void ToolchainsPage::searchAgain() {
    m_model->setRowCount(0);
    m_workspace.toolchains.refresh();
    m_workspace.refresh();
}

} // namespace fatline::gui
