#include "app/gui/panels/cmake_variables.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/parts.h"
#include "core/options/option.h"
#include "core/project/layers.h"

#include <QComboBox>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace fatline::gui {
namespace {

enum Column { Name, Value, Help };
constexpr int choicesRole = Qt::UserRole;
constexpr int advancedRole = Qt::UserRole + 1;

std::string nameOf(const std::string& assignment) {
    return assignment.substr(0, assignment.find_first_of(":="));
}

class ValueDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        const QStringList choices = index.data(choicesRole).toStringList();
        if (choices.isEmpty())
            return QStyledItemDelegate::createEditor(parent, option, index);
        auto* box = new QComboBox(parent);
        box->setEditable(true);
        box->addItems(choices);
        return box;
    }
};

} // namespace

Strings cmakeTableOf(const ProjectDocument& document) {
    const std::string& profile = document.selection().profile;
    return profile.empty() ? Strings{"cmake"} : Strings{"profiles", profile, "cmake"};
}

CMakeVariables::CMakeVariables(Workspace& workspace) : m_workspace(workspace), m_model(new QStandardItemModel(this)) {
    named(this, "cmakeVariables", tr("Cache variables"));
    setUpList(this);
    m_model->setHorizontalHeaderLabels({tr("Variable"), tr("Value"), tr("Meaning")});
    setModel(m_model);
    setItemDelegateForColumn(Value, new ValueDelegate(this));
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed);
    setColumnWidth(Name, 34 * fontMetrics().averageCharWidth());
    setColumnWidth(Value, 24 * fontMetrics().averageCharWidth());
    setEmptyText(this, tr("The variables appear when CMake has run."));

    connect(&workspace.preview, &Preview::planned, this, &CMakeVariables::fill);
    connect(&workspace, &Workspace::opened, this, &CMakeVariables::fill);
    connect(m_model, &QStandardItemModel::itemChanged, this, [this](QStandardItem* item) {
        if (m_isFilling)
            return;
        const QString value = !item->isCheckable() ? item->text() : item->checkState() == Qt::Checked ? "ON" : "OFF";
        set(m_model->item(item->row(), Name)->text() + "=" + value);
    });
}

void CMakeVariables::fill() {
    if (state() == EditingState)
        return;
    const QScopedValueRollback filling(m_isFilling, true);
    const QString current = currentIndex().siblingAtColumn(Name).data().toString();
    const int scrolled = verticalScrollBar()->value();
    m_model->setRowCount(0);
    const std::shared_ptr<const CMakeBuild>& build = m_workspace.board.plan().cmake;
    if (!build)
        return;
    const ProjectDocument& document = m_workspace.document;
    std::map<std::string, std::string> own;
    for (const SourcedText& each :
         Layers(document.project().tablesFor({}, document.selection().profile)).list("variables"))
        own[nameOf(each.value)] = llvm::StringRef(each.value).split('=').second;
    // One that CMake has refused must still be there to be mended.
    for (const auto& [name, value] : own)
        if (std::ranges::find(build->variables, name, &CacheVariable::name) == build->variables.end())
            addRow({.name = name, .value = value}, true);
    for (const CacheVariable& variable : build->variables)
        addRow(variable, own.contains(variable.name));
    applyFilter();
    if (const QList<QStandardItem*> found = m_model->findItems(current); !found.isEmpty())
        setCurrentIndex(found.front()->index().siblingAtColumn(Value));
    verticalScrollBar()->setValue(scrolled);
}

void CMakeVariables::addRow(const CacheVariable& variable, bool isOwn) {
    const QString origin = variable.setBy.empty() ? QString() : tr("Set by %1").arg(toQt(variable.setBy));
    const QList row{new QStandardItem(toQt(variable.name)), new QStandardItem(toQt(variable.value)),
                    new QStandardItem(variable.help.empty() ? origin : toQt(variable.help))};
    QFont font;
    font.setBold(isOwn);
    for (QStandardItem* item : row) {
        item->setEditable(item == row[Value] && variable.type != "BOOL");
        item->setToolTip(plainToolTip(
            QStringList{toQt(variable.name + "=" + variable.value), toQt(variable.help), origin}.join('\n').trimmed()));
    }
    row[Name]->setFont(font);
    row[Name]->setData(variable.owner == CacheVariable::Owner::Advanced && !isOwn, advancedRole);
    row[Value]->setData(toQtList(variable.choices), choicesRole);
    if (variable.type == "BOOL") {
        row[Value]->setCheckable(true);
        row[Value]->setCheckState(isAmong(llvm::StringRef(variable.value).upper(), "ON 1 TRUE YES Y") ? Qt::Checked
                                                                                                      : Qt::Unchecked);
    }
    m_model->appendRow(row);
}

void CMakeVariables::setFilter(const QString& words, bool showsAdvanced) {
    m_words = words.trimmed();
    m_showsAdvanced = showsAdvanced;
    applyFilter();
}

void CMakeVariables::applyFilter() {
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const QStandardItem* name = m_model->item(row, Name);
        const bool matches =
            (name->text() + ' ' + m_model->item(row, Help)->text()).contains(m_words, Qt::CaseInsensitive);
        setRowHidden(row, {}, !matches || (name->data(advancedRole).toBool() && !m_showsAdvanced && m_words.isEmpty()));
    }
}

void CMakeVariables::set(const QString& assignment) {
    const ProjectDocument& document = m_workspace.document;
    commit(document.project().additionsTo(cmakeTableOf(document), "variables", {assignment.toStdString()}));
}

void CMakeVariables::resetCurrent() {
    const Strings table = cmakeTableOf(m_workspace.document);
    const WrittenValue* written = m_workspace.document.project().written(table, "variables");
    Strings kept = written ? std::get<Strings>(written->value) : Strings();
    const std::string name = currentIndex().siblingAtColumn(Name).data().toString().toStdString();
    if (std::erase_if(kept, [&](const std::string& each) { return nameOf(each) == name; }))
        commit({table, "variables", kept.empty() ? std::nullopt : std::optional<SettingValue>(kept)});
}

void CMakeVariables::commit(const SettingEdit& edit) {
    if (const Status done = m_workspace.document.editIfValid(edit); !done)
        showError(this, fullText(done.error()));
}

} // namespace fatline::gui
