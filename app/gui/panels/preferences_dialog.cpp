#include "app/gui/panels/preferences_dialog.h"

#include "app/gui/models/preferences.h"
#include "app/gui/shell/appearance.h"
#include "app/gui/widgets/parts.h"

#include <QSpinBox>

namespace fatline::gui {
namespace {

using preferences::Key;

/// Adds rows whose fields show and write a preference each.
class Rows {
public:
    explicit Rows(PreferencesDialog& dialog) : m_dialog(dialog), m_form(new QFormLayout(&dialog)) {}

    QFormLayout& form() const { return *m_form; }

    void choice(const QString& label, Key<QString> key, const QList<std::pair<QString, QString>>& choices) const {
        auto* box = add(label, key.name, new QComboBox);
        for (const auto& [caption, value] : choices)
            box->addItem(caption, value);
        box->setCurrentIndex(std::max(box->findData(preferences::get(key)), 0));
        QObject::connect(box, &QComboBox::activated, &m_dialog,
                         [box, write = writer(key)] { write(box->currentData().toString()); });
    }

    void text(const QString& label, Key<QString> key, const QString& placeholder) const {
        auto* field = add(label, key.name, new QLineEdit(preferences::get(key)));
        field->setPlaceholderText(placeholder);
        QObject::connect(field, &QLineEdit::textEdited, &m_dialog,
                         [write = writer(key)](const QString& typed) { write(typed.trimmed()); });
    }

    void number(const QString& label, Key<int> key, int least, int most, int value) const {
        auto* field = add(label, key.name, new QSpinBox);
        field->setRange(least, most);
        field->setValue(value);
        QObject::connect(field, &QSpinBox::valueChanged, &m_dialog, writer(key));
    }

    /// The preference says that it is off.
    void unless(const QString& label, Key<bool> key) const {
        auto* box = named(new QCheckBox(label), key.name, label);
        box->setChecked(!preferences::get(key));
        m_form->addRow(box);
        QObject::connect(box, &QCheckBox::clicked, &m_dialog, [write = writer(key)](bool isOn) { write(!isOn); });
    }

private:
    template <typename Widget>
    Widget* add(const QString& label, const char* objectName, Widget* field) const {
        m_form->addRow(label, named(field, objectName, label));
        return field;
    }

    template <typename T>
    std::function<void(const T&)> writer(Key<T> key) const {
        return [key, dialog = &m_dialog](const T& value) {
            preferences::set(key, value);
            emit dialog->changed();
        };
    }

    PreferencesDialog& m_dialog;
    QFormLayout* m_form;
};

} // namespace

PreferencesDialog::PreferencesDialog(QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Preferences"));
    QList<std::pair<QString, QString>> languages{{tr("As the System"), ""}};
    for (const QString& code : availableLanguages())
        languages.emplace_back(
            code == "en" ? "English" : tr("%1 (machine-translated)").arg(QLocale(code).nativeLanguageName()), code);
    const Rows rows(*this);
    rows.choice(tr("Theme"), preferences::theme,
                {{tr("As the System"), ""}, {tr("Light"), "light"}, {tr("Dark"), "dark"}});
    connect(findChild<QComboBox*>(preferences::theme.name), &QComboBox::activated, this, applyPreferredTheme);
    rows.choice(tr("Language"), preferences::language, languages);
    rows.number(tr("Points added to the editor's font"), preferences::zoom, -4, 20,
                preferences::get(preferences::zoom));
    rows.number(tr("Width of an indent"), preferences::indent, 1, 16, preferences::indentWidth());
    rows.text(tr("My editor, with %f for the file and %l for the line"), preferences::editor, "code -g %f:%l");
    rows.text(tr("My terminal, up to the command"), preferences::terminal, "xterm -e");
    rows.unless(tr("Use clangd for completion and errors as I type"), preferences::withoutClangd);
    rows.unless(tr("Open the last project at the start"), preferences::startsEmpty);
    rows.form().addRow(makeRow({nullptr, makeButton(tr("Close"), "closePreferences", [this] { accept(); })}));
    resize(640, sizeHint().height());
    connect(this, &QDialog::finished, this, [this, before = preferences::get(preferences::language)] {
        if (preferences::get(preferences::language) != before)
            emit languageChanged();
    });
}

} // namespace fatline::gui
