#include "app/gui/panels/settings/settings_panel.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/panels/settings/linker_arguments_field.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QInputDialog>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

namespace fatline::gui {
namespace {

const Strings sharedTable{"settings"};

QString captionOf(const Strings& path) {
    const SettingsTable table = tableAt(path).value_or(SettingsTable());
    QStringList parts;
    if (!table.profile.empty())
        parts << SettingsPanel::tr("Profile %1").arg(toQt(table.profile));
    if (!table.target.empty())
        parts << SettingsPanel::tr("Target %1").arg(toQt(table.target));
    if (parts.isEmpty())
        parts << SettingsPanel::tr("All targets");
    if (table.kind == TableKind::Device || table.kind == TableKind::File)
        parts << toQt(path.back());
    return parts.join(" › ");
}

} // namespace

SettingsPanel::SettingsPanel(Workspace& workspace)
    : m_workspace(workspace), m_scope(named(new QComboBox, "settingsScope", tr("Settings for"))),
      m_banner(makeParagraph({}, Tone::Error)) {
    m_scope->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_banner->setContentsMargins(8, 0, 8, 4);
    QToolButton* tables = makeIconButton("add", tr("Add or remove targets, profiles and overrides"), [this] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillTableMenu(menu);
        menu->popup(m_scope->mapToGlobal(m_scope->rect().bottomLeft()));
    });
    QToolButton* text = makeIconButton("file", tr("Edit as text"),
                                       [this] { emit m_workspace.locationWanted({std::string(projectFileName)}); });

    auto* page = new QWidget;
    auto* form = new QVBoxLayout(page);
    form->setContentsMargins(8, 2, 4, 8);
    // What sets offload builds apart comes first; the rest starts folded.
    addSection(form, {}, true,
               [](const Setting& each) { return each.key == "model" || each.group == SettingGroup::Gpus; });
    addSection(form, toQt(label(SettingGroup::Optimisation)), true,
               [](const Setting& each) { return each.group == SettingGroup::Optimisation; });
    addSection(form, "-Xoffload-linker", true,
               [](const Setting& each) { return each.key == LinkerArgumentsField::key; });
    // The CMake page has its own.
    for (const Setting& first : allSettings())
        if (first.group != SettingGroup::CMake && first.group != SettingGroup::Import)
            addSection(form, toQt(label(first.group)), false,
                       [&](const Setting& each) { return each.group == first.group; });
    form->addStretch();

    QBoxLayout* bar = makeRow({m_scope, tables, text}, 8);
    bar->setStretch(0, 1);
    QBoxLayout* column = makeColumn(this);
    column->addLayout(bar);
    column->addWidget(m_banner);
    column->addWidget(makeScrolling(page));
    setFocusProxy(m_scope);

    connect(m_scope, &QComboBox::activated, this, [this](int row) { showTable(m_tables[row]); });
    connect(&workspace.document, &ProjectDocument::opened, this, [this] { m_table.clear(); });
    connect(&workspace.document, &ProjectDocument::changed, this, &SettingsPanel::followDocument);
    connect(&workspace.preview, &Preview::planned, this, [this] {
        if (m_workspace.board.plan().cmake && offeredTables() != m_tables) {
            offerTables();
            if (!llvm::is_contained(m_tables, m_table))
                followDocument();
            m_scope->setCurrentIndex(llvm::find(m_tables, m_table) - m_tables.begin());
        }
        for (const Section& section : m_sections)
            for (SettingField* field : section.fields)
                field->showOutcome();
    });
    followDocument();
}

void SettingsPanel::addSection(QBoxLayout* form, const QString& title, bool isOpen,
                               const std::function<bool(const Setting&)>& takes) {
    std::vector<SettingField*> fields;
    for (const Setting& setting : allSettings()) {
        const auto holdsIt = [&](const Section& section) {
            return llvm::any_of(section.fields,
                                [&](const SettingField* field) { return &field->setting() == &setting; });
        };
        if (takes(setting) && llvm::none_of(m_sections, holdsIt))
            fields.push_back(makeSettingField(m_workspace, setting));
    }
    if (fields.empty())
        return;
    auto* body = new QWidget;
    QBoxLayout* column = makeColumn(body);
    column->setSpacing(5);
    for (SettingField* field : fields)
        column->addWidget(field);
    form->addWidget(
        m_sections.emplace_back(Section{title.isEmpty() ? body : makeFolding(title, body, isOpen), fields}).widget);
}

std::vector<Strings> SettingsPanel::offeredTables() const {
    const Project& project = m_workspace.document.project();
    std::vector<Strings> tables;
    const auto offer = [&](const Strings& owner) {
        tables.push_back(owner);
        for (const auto& [kind, word] : {std::pair(TableKind::Device, "device"), std::pair(TableKind::File, "file")}) {
            for (const std::string& name : project.tablesBelow(owner, kind)) {
                Strings& path = tables.emplace_back(owner);
                path.insert(path.end(), {word, name});
            }
        }
    };
    Strings targets = project.targetNames();
    if (const Plan& plan = m_workspace.board.plan(); plan.cmake)
        for (const PlannedTarget& target : plan.targets)
            if (!llvm::is_contained(targets, target.settings.name))
                targets.push_back(target.settings.name);
    offer(sharedTable);
    for (const std::string& target : targets)
        offer({"targets", target});
    for (const std::string& profile : project.profileNames()) {
        offer({"profiles", profile});
        for (const std::string& target : project.targetNames())
            offer({"profiles", profile, "targets", target});
    }
    return tables;
}

void SettingsPanel::offerTables() {
    if (std::vector<Strings> tables = offeredTables(); tables != m_tables) {
        m_tables = std::move(tables);
        m_scope->clear();
        for (const Strings& table : m_tables)
            m_scope->addItem(captionOf(table));
    }
}

void SettingsPanel::followDocument() {
    const ProjectDocument& document = m_workspace.document;
    const auto error = std::ranges::find(document.diagnostics(), Severity::Error, &Diagnostic::severity);
    const bool isBroken = error != document.diagnostics().end();
    showText(m_banner, isBroken ? toQt(toString(error->location) + ": " + error->message) : QString());

    offerTables();
    if (llvm::is_contained(m_tables, m_table))
        return showTable(m_table);
    // The table that names the GPUs is the one that people come to change.
    const Strings targets = document.project().targetNames();
    const bool isShared = targets.empty() || document.project().isCMake() ||
                          (targets.size() > 1 && document.project().written(sharedTable, "archs"));
    const Strings wanted = m_table;
    showTable(isShared ? sharedTable : Strings{"targets", targets.back()});
    if (isBroken)
        m_table = wanted; // come back to it once the text can be read again
}

void SettingsPanel::showTable(const Strings& table) {
    m_table = table;
    m_scope->setCurrentIndex(llvm::find(m_tables, m_table) - m_tables.begin());
    const TableKind kind = tableAt(m_table).value_or(SettingsTable()).kind;
    const bool isCMake = m_workspace.document.project().isCMake();
    for (const Section& section : m_sections) {
        bool isUsed = false;
        for (SettingField* field : section.fields) {
            const bool isAllowed = field->setting().isAllowedIn(kind) &&
                                   !(isCMake && (field->setting().isLeftToCMake() ||
                                                 (field->setting().key == "model" && kind == TableKind::File)));
            isUsed = isUsed || isAllowed;
            field->setHidden(!isAllowed);
            field->showTable(m_table);
        }
        section.widget->setHidden(!isUsed);
    }
}

void SettingsPanel::fillTableMenu(QMenu* menu) {
    const Strings shown = m_tables[m_scope->currentIndex()];
    const TableKind kind = tableAt(shown).value_or(SettingsTable()).kind;
    const auto below = [&](const char* word) {
        Strings path(shown.begin(), shown.end() - (kind == TableKind::Device || kind == TableKind::File ? 2 : 0));
        path.emplace_back(word);
        return path;
    };
    QStringList archs, sources;
    for (const PlannedTarget& target : m_workspace.board.plan().targets) {
        for (const Sourced<TargetId>& arch : target.settings.archs)
            archs << toQt(toString(arch.value));
        for (const SourceSettings& source : target.settings.sources)
            sources << toQt(source.path.value);
    }
    archs.removeDuplicates();
    if (!m_workspace.document.project().isCMake())
        menu->addAction(tr("New Target…"), this, [this] { askForTable(tr("Name of the target:"), {"targets"}); });
    menu->addAction(tr("New Profile…"), this, [this] { askForTable(tr("Name of the profile:"), {"profiles"}); });
    menu->addAction(tr("Override for One GPU…"), this,
                    [this, archs, path = below("device")] { askForTable(tr("Arch or device triple:"), path, archs); });
    menu->addAction(tr("Override for Some Files…"), this,
                    [this, sources, path = below("file")] { askForTable(tr("Path or glob:"), path, sources); });
    menu->addSeparator();
    menu->addAction(tr("Remove “%1”").arg(withoutMnemonic(captionOf(shown))), this,
                    [this, shown] {
                        if (const Status done = m_workspace.document.removeTable(shown); !done)
                            showError(this, toQt(done.error().message));
                    })
        ->setEnabled(shown != sharedTable);
}

void SettingsPanel::askForTable(const QString& question, Strings parent, const QStringList& suggestions) {
    bool accepted = false;
    const QString name = suggestions.isEmpty()
                             ? QInputDialog::getText(this, "Fatline", question, QLineEdit::Normal, {}, &accepted)
                             : QInputDialog::getItem(this, "Fatline", question, suggestions, 0, true, &accepted);
    if (!accepted || name.trimmed().isEmpty())
        return;
    parent.push_back(name.trimmed().toStdString());
    if (const Status done = m_workspace.document.addTable(parent); !done)
        return showError(this, toQt(done.error().message));
    if (llvm::is_contained(m_tables, parent))
        showTable(parent);
}

} // namespace fatline::gui
