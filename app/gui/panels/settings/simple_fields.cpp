#include "app/gui/models/qt_text.h"
#include "app/gui/panels/settings/archs_field.h"
#include "app/gui/panels/settings/linker_arguments_field.h"
#include "app/gui/widgets/lines_edit.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/path_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QToolButton>

namespace fatline::gui {
namespace {

template <typename T>
T valueOf(const SettingValue* value) {
    const T* held = std::get_if<T>(value);
    return held ? *held : T();
}

class BooleanField : public SettingField {
public:
    BooleanField(Workspace& workspace, const Setting& setting) : SettingField(workspace, setting) {
        assemble(m_box, nullptr);
        connect(m_box, &QCheckBox::clicked, this, [this](bool checked) { commit(checked); });
    }

private:
    void showValue(const SettingValue* own, const SettingValue* inherited) override {
        m_box->setChecked(valueOf<bool>(own ? own : inherited));
    }

    QCheckBox* m_box = new QCheckBox;
};

class ChoiceField : public SettingField {
public:
    ChoiceField(Workspace& workspace, const Setting& setting) : SettingField(workspace, setting) {
        m_box->addItem({});
        for (const std::string& choice : setting.choices)
            m_box->addItem(captionOf(choice), toQt(choice));
        m_box->setFixedWidth(22 * fontMetrics().averageCharWidth());
        assemble(m_box, nullptr);
        connect(m_box, &QComboBox::activated, this, [this](int row) {
            commit(row == 0 ? std::nullopt
                            : std::optional<SettingValue>(m_box->itemData(row).toString().toStdString()));
        });
    }

private:
    QString captionOf(const std::string& choice) const {
        return (setting().group == SettingGroup::Optimisation ? "-O" : "") + toQt(choice);
    }

    void showValue(const SettingValue* own, const SettingValue* inherited) override {
        const auto fallback = valueOf<std::string>(inherited);
        const bool isCMakes = project().isCMake() && setting().key == "opt" &&
                              project().inherited(table(), "opt")->origin.kind == Origin::Kind::Default;
        m_box->setItemText(0, isCMakes           ? SettingField::tr("as CMake says")
                              : fallback.empty() ? SettingField::tr("automatic")
                              : *inherited == setting().defaultValue
                                  ? SettingField::tr("%1 (default)").arg(captionOf(fallback))
                                  : SettingField::tr("%1 (inherited)").arg(captionOf(fallback)));
        m_box->setCurrentIndex(std::max(m_box->findData(toQt(valueOf<std::string>(own))), 0));
    }

    QComboBox* m_box = new QComboBox;
};

class TextField : public SettingField {
public:
    TextField(Workspace& workspace, const Setting& setting) : SettingField(workspace, setting) {
        QToolButton* browse = nullptr;
        if (setting.type == SettingType::Folder)
            browse = makeIconButton("folder", SettingField::tr("Choose a folder"), [this] {
                if (const QString folder = choosePath(this, this->workspace().computer(), Wanted::Folder);
                    !folder.isEmpty())
                    commit(folder.toStdString());
            });
        assemble(browse, m_edit);
        connect(m_edit, &QLineEdit::textEdited, this, [this](const QString& text) {
            const std::string value = text.trimmed().toStdString();
            commit(value.empty() ? std::nullopt : std::optional<SettingValue>(value), true);
        });
        if (setting.key == "toolchain")
            connect(&workspace.toolchains, &Toolchains::changed, this, [this] { offerCompilers(); });
    }

private:
    void showEvent(QShowEvent*) override {
        if (setting().key == "toolchain")
            workspace().toolchains.need();
    }

    void offerCompilers() {
        QStringList names;
        for (const session::CompilerReport& compiler : workspace().toolchains.report()->compilers)
            names << toQt(compiler.name);
        auto* completer = new QCompleter(names, m_edit);
        connect(completer, qOverload<const QString&>(&QCompleter::activated), this,
                [this](const QString& name) { commit(name.toStdString()); });
        m_edit->setCompleter(completer);
    }

    void showValue(const SettingValue* own, const SettingValue* inherited) override {
        const QString fallback = toQt(valueOf<std::string>(inherited));
        m_edit->setPlaceholderText(fallback.isEmpty() ? SettingField::tr("automatic")
                                                      : SettingField::tr("%1 (inherited)").arg(fallback));
        m_edit->setText(toQt(valueOf<std::string>(own)));
    }

    QLineEdit* m_edit = new QLineEdit;
};

class ListField : public SettingField {
public:
    ListField(Workspace& workspace, const Setting& setting) : SettingField(workspace, setting) {
        assemble(nullptr, m_edit);
        static_cast<QBoxLayout*>(layout())->insertWidget(1, m_inherited);
        connect(m_edit, &LinesEdit::edited, this, [this](const QStringList& lines) {
            commit(lines.isEmpty() ? std::nullopt : std::optional<SettingValue>(toStrings(lines)), true);
        });
    }

private:
    void showValue(const SettingValue* own, const SettingValue* inherited) override {
        const Strings before = setting().appends || !own ? valueOf<Strings>(inherited) : Strings();
        showText(m_inherited, before.empty() ? QString() : SettingField::tr("%1 (inherited)").arg(toQt(join(before))));
        m_edit->setLines(toQtList(valueOf<Strings>(own)));
    }

    QLabel* m_inherited = makeParagraph({}, Tone::Muted);
    LinesEdit* m_edit = new LinesEdit(SettingField::tr("One on each line"));
};

} // namespace

SettingField* makeSettingField(Workspace& workspace, const Setting& setting) {
    if (setting.key == LinkerArgumentsField::key)
        return new LinkerArgumentsField(workspace, setting);
    switch (setting.type) {
    case SettingType::Boolean: return new BooleanField(workspace, setting);
    case SettingType::Choice: return new ChoiceField(workspace, setting);
    case SettingType::Archs: return new ArchsField(workspace, setting);
    default: break;
    }
    if (isList(setting.type))
        return new ListField(workspace, setting);
    return new TextField(workspace, setting);
}

} // namespace fatline::gui
