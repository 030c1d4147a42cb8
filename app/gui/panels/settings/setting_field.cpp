#include "app/gui/panels/settings/setting_field.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"
#include "core/project/text_edit.h"
#include "core/support/message.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QToolButton>

#include <set>

namespace fatline::gui {

SettingField::SettingField(Workspace& workspace, const Setting& setting)
    : m_workspace(workspace), m_setting(setting), m_label(makeLabel(toQt(msg(setting.label)))), m_note(makeParagraph()),
      m_state(named(new QToolButton, "settingMenu", tr("About %1").arg(m_label->text()))) {
    setObjectName(toQt("setting:" + setting.key));
    setToolTip(plainToolTip(toQt(setting.key + "\n" + msg(setting.help))));
    m_note->setObjectName("note");
    m_note->hide();
    m_state->setAutoRaise(true);
    m_state->setIconSize({12, 12});
    connect(m_state, &QToolButton::clicked, this, [this] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillMenu(menu);
        menu->popup(m_state->mapToGlobal(m_state->rect().bottomLeft()));
    });
}

void SettingField::assemble(QWidget* beside, QWidget* below) {
    QBoxLayout* line = makeRow({m_label, beside, m_state});
    line->setSpacing(2);
    line->setStretch(0, 1);
    m_label->setWordWrap(true);
    QBoxLayout* column = makeColumn(this);
    column->setSpacing(3);
    column->addLayout(line);
    if (below)
        column->addWidget(below);
    column->addWidget(m_note);
    QWidget* editor = below ? below : beside;
    editor->setAccessibleName(m_label->text());
    editor->setAccessibleDescription(toQt(msg(m_setting.help)));
    editor->installEventFilter(this);
}

void SettingField::showTable(const Strings& table) {
    m_table = table;
    m_refusal.clear();
    const WrittenValue* own = written();
    const auto inherited = project().inherited(table, m_setting.key);
    if (!m_isTyping)
        showValue(own ? &own->value : nullptr, inherited ? &inherited->value : nullptr);
    m_state->setIcon(own ? icon("own", &Theme::link) : icon("inherited", &Theme::muted));
    m_state->setToolTip(plainToolTip(own         ? tr("Set here")
                                     : inherited ? tr("Inherited: %1").arg(toQt(describe(inherited->origin)))
                                                 : tr("Not set")));
    showOutcome();
}

void SettingField::showOutcome() {
    const Diagnostic* found = problem();
    const bool isError = !m_refusal.isEmpty() || (found && found->severity == Severity::Error);
    setTone(m_note, isError                                         ? Tone::Error
                    : found && found->severity == Severity::Warning ? Tone::Warning
                                                                    : Tone::Muted);
    showText(m_note, !m_refusal.isEmpty() ? m_refusal : found ? toQt(found->message) : remark());
}

const Diagnostic* SettingField::problem() const {
    const WrittenValue* own = written();
    if (!own)
        return nullptr;
    const int last = own->itemLocations.empty() ? own->location.line : own->itemLocations.back().line;
    for (const Diagnostic* each : m_workspace.problems.all())
        if (each->location.file == own->location.file && each->location.line >= own->location.line &&
            each->location.line <= last)
            return each;
    return nullptr;
}

QString SettingField::remark() const {
    if (project().writtenLocally(m_table, m_setting.key) && !m_setting.appends)
        return tr("Overridden in %1.").arg(toQt(localFileName));
    const std::optional<SettingsTable> here = tableAt(m_table);
    if (!here || m_setting.appends)
        return {};
    const std::string& profile = here->profile.empty() ? m_workspace.document.selection().profile : here->profile;
    std::set<std::string> overriders;
    for (const std::string& target : here->target.empty() ? project().targetNames() : Strings{here->target}) {
        for (const SettingsTable* other : project().tablesFor(target, profile)) {
            const auto strength = [](const SettingsTable& table) {
                return std::tuple(!table.profile.empty(), !table.target.empty(), table.path.size());
            };
            if (other->find(m_setting.key) && strength(*other) > strength(*here))
                overriders.insert(tomlHeader(other->path));
        }
    }
    if (overriders.empty())
        return {};
    const QString places = toQt(join({overriders.begin(), overriders.end()}));
    return written() ? tr("Overridden in %1.").arg(places) : tr("Set in %1.").arg(places);
}

void SettingField::fillMenu(QMenu* menu) {
    const auto inherited = project().inherited(m_table, m_setting.key);
    const SourceLocation location = written()   ? written()->location
                                    : inherited ? inherited->origin.location
                                                : SourceLocation();

    std::set<std::string_view> reached, overridden;
    for (const SettingReach& value : m_workspace.board.reach()) {
        if (value.origin.name == m_setting.key) {
            reached.insert(value.jobs.begin(), value.jobs.end());
            overridden.insert(value.overriddenIn.begin(), value.overriddenIn.end());
        }
    }
    QAction* jobs = menu->addAction(tr("Show the jobs that it reaches (%1)").arg(reached.size()), this, [this] {
        m_workspace.board.setFilter({toQt("setting:" + m_setting.key)});
        emit m_workspace.jobsWanted();
    });
    jobs->setObjectName("showReach");
    jobs->setEnabled(!reached.empty());
    if (!overridden.empty()) {
        menu->addAction(tr("Show where a later argument overrides it (%1)").arg(overridden.size()), this, [this] {
            m_workspace.board.setFilter({toQt("overridden:" + m_setting.key)});
            emit m_workspace.jobsWanted();
        });
    }
    menu->addAction(tr("Show where it is written"), this,
                    [this, location] { emit m_workspace.locationWanted(location); })
        ->setEnabled(location.line > 0);
    QAction* reset = menu->addAction(tr("Remove it here, and inherit"), this, [this] { commit(std::nullopt); });
    reset->setObjectName("inherit");
    reset->setEnabled(written());
}

void SettingField::commit(const std::optional<SettingValue>& value, bool isTyping) {
    commit(SettingEdit{m_table, m_setting.key, value}, isTyping);
}

void SettingField::commit(const SettingEdit& edit, bool isTyping) {
    m_isTyping = isTyping;
    const Status done = m_workspace.document.editIfValid(edit, isTyping);
    showTable(Strings(m_table));
    m_isTyping = false;
    if (!done) {
        m_refusal = toQt(done.error().message + " " + done.error().fix).trimmed();
        showOutcome();
    }
}

void SettingField::commitAll(const std::vector<SettingEdit>& edits) {
    showRefusal(m_workspace.document.edit(edits));
}

void SettingField::showRefusal(const Status& done) {
    if (!done) {
        m_refusal = toQt(done.error().message);
        showOutcome();
    }
}

const PlannedTarget* SettingField::plannedTarget() const {
    const std::vector<PlannedTarget>& targets = m_workspace.board.plan().targets;
    const std::optional<SettingsTable> here = tableAt(m_table);
    for (const PlannedTarget& target : targets)
        if (here && target.settings.name == here->target)
            return &target;
    return targets.empty() ? nullptr : &targets.back();
}

bool SettingField::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return QWidget::eventFilter(watched, event);
    const auto* key = static_cast<QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

} // namespace fatline::gui
