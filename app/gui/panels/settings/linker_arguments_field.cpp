#include "app/gui/panels/settings/linker_arguments_field.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include <set>

namespace fatline::gui {

LinkerArgumentsField::LinkerArgumentsField(Workspace& workspace, const Setting& setting)
    : SettingField(workspace, setting), m_inherited(makeParagraph({}, Tone::Muted)) {
    auto* rows = new QWidget;
    m_column = makeColumn(rows);
    m_column->setSpacing(6);
    m_column->addWidget(m_inherited);
    const auto add = [this] {
        addRow({}, {});
        m_rows.back().argument->setFocus();
    };
    assemble(makeButton(tr("Add"), "addLinkerArgument", add), rows);
}

Strings LinkerArgumentsField::tableOf(const std::string& scope) const {
    Strings path = table();
    if (!scope.empty())
        path.insert(path.end(), {"device", scope});
    return path;
}

LinkerArgumentsField::Lists LinkerArgumentsField::writtenLists() const {
    Strings scopes = project().tablesBelow(table(), TableKind::Device);
    scopes.emplace_back();
    Lists lists;
    for (const std::string& scope : scopes)
        if (const WrittenValue* written = project().written(tableOf(scope), key))
            for (const std::string& argument : std::get<Strings>(written->value))
                lists[scope].push_back(argument);
    return lists;
}

LinkerArgumentsField::Lists LinkerArgumentsField::shownLists() const {
    Lists lists;
    for (const Row& row : m_rows)
        if (const QString argument = row.argument->text().trimmed(); !argument.isEmpty())
            lists[row.scope->currentData().toString().toStdString()].push_back(argument.toStdString());
    return lists;
}

void LinkerArgumentsField::showValue(const SettingValue*, const SettingValue* inherited) {
    const Strings* before = std::get_if<Strings>(inherited);
    showText(m_inherited,
             before && !before->empty() ? SettingField::tr("%1 (inherited)").arg(toQt(join(*before))) : QString());
    const Lists lists = writtenLists();
    if (lists == shownLists())
        return;
    for (const Row& row : std::exchange(m_rows, {})) {
        row.widget->hide();
        row.widget->deleteLater();
    }
    for (const auto& [scope, arguments] : lists)
        for (const std::string& argument : arguments)
            addRow(argument, scope);
}

void LinkerArgumentsField::addRow(const std::string& argument, const std::string& scope) {
    const Row row{new QWidget, named(new QLineEdit(toQt(argument)), "linkerArgument", tr("Argument")),
                  named(new QComboBox, "linkerScope", tr("Scope")), makeParagraph()};
    row.argument->setFont(codeFont());
    row.argument->setPlaceholderText("--lto-CGO2");
    row.argument->installEventFilter(this);
    row.reach->setObjectName("linkerReach");
    row.scope->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    offerScopes(row.scope, toQt(scope));
    QToolButton* remove = makeIconButton("close", tr("Remove this argument"), [this, widget = row.widget] {
        std::erase_if(m_rows, [&](const Row& each) { return each.widget == widget; });
        widget->hide();
        widget->deleteLater();
        write(false);
    });
    remove->setIconSize({11, 11});
    connect(row.argument, &QLineEdit::textEdited, this, [this] { write(true); });
    connect(row.scope, &QComboBox::activated, this, [this] { write(false); });

    QBoxLayout* column = makeColumn(row.widget);
    column->setSpacing(3);
    column->addLayout(makeRow({row.argument, remove}));
    QBoxLayout* second = makeRow({row.scope, row.reach});
    second->setStretchFactor(row.reach, 1);
    column->addLayout(second);
    m_column->addWidget(row.widget);
    m_rows.push_back(row);
}

void LinkerArgumentsField::offerScopes(QComboBox* box, const QString& chosen) const {
    QStringList scopes{QString(), chosen};
    const PlannedTarget* target = plannedTarget();
    if (target && tableAt(tableOf("gfx90a")))
        for (const Sourced<TargetId>& arch : target->settings.archs)
            scopes << toQt(toString(arch.value)) << toQt(deviceTriple(arch.value.vendor));
    scopes.removeDuplicates();
    scopes.sort();
    QStringList offered;
    for (int row = 0; row < box->count(); ++row)
        offered << box->itemData(row).toString();
    if (offered == scopes)
        return;
    box->clear();
    for (const QString& scope : scopes)
        box->addItem(scope.isEmpty() ? tr("Every GPU") : scope, scope);
    box->setCurrentIndex(scopes.indexOf(chosen));
}

void LinkerArgumentsField::write(bool isTyping) {
    Lists before = writtenLists();
    Lists after = shownLists();
    for (const auto& written : before)
        after.try_emplace(written.first);
    std::vector<SettingEdit> edits;
    for (const auto& [scope, arguments] : after)
        if (arguments != before[scope])
            edits.push_back({tableOf(scope), std::string(key),
                             arguments.empty() ? std::nullopt : std::optional<SettingValue>(arguments)});
    if (edits.size() == 1)
        commit(edits.front(), isTyping);
    else
        commitAll(edits);
}

void LinkerArgumentsField::showOutcome() {
    SettingField::showOutcome();
    for (const Row& row : m_rows) {
        offerScopes(row.scope, row.scope->currentData().toString());
        showReach(row);
    }
}

void LinkerArgumentsField::showReach(const Row& row) const {
    const JobBoard& board = workspace().board;
    const Strings path = tableOf(row.scope->currentData().toString().toStdString());
    // One device link can be several steps, so they are counted by what they make.
    using Link = std::tuple<std::string_view, std::string_view, std::string_view>;
    std::set<Link> reached, all;
    const auto count = [](std::set<Link>& links, const Job* job) {
        if (job && job->stage == Stage::DeviceLink)
            links.emplace(job->target, job->source, job->arch);
    };
    bool isKnown = board.isTraced();
    for (const SettingReach& value : board.reach()) {
        const SettingsTable* source = value.origin.name == key ? project().tableOf(value.origin) : nullptr;
        if (!source || source->path != path || toQt(value.value) != row.argument->text().trimmed())
            continue;
        isKnown = true;
        for (const std::string& id : value.jobs)
            count(reached, board.plan().graph.find(id));
    }
    const std::string target = tableAt(path).value_or(SettingsTable()).target;
    for (const Job& job : board.jobs())
        if (target.empty() || job.target == target)
            count(all, &job);
    setTone(row.reach, reached.empty() ? Tone::Warning : Tone::Muted);
    row.reach->setText(isKnown && !row.argument->text().isEmpty()
                           ? tr("reaches %1 of %2 device links").arg(reached.size()).arg(all.size())
                           : QString());
}

} // namespace fatline::gui
