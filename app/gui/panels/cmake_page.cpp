#include "app/gui/panels/cmake_page.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/panels/cmake_variables.h"
#include "app/gui/widgets/code_view.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/parts.h"
#include "core/project/layers.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>

namespace fatline::gui {

CMakePage::CMakePage(Workspace& workspace)
    : m_workspace(workspace), m_preset(named(new QComboBox, "cmakePreset", tr("Preset"))),
      m_folder(named(new QComboBox, "cmakeFolder", tr("Build folder"))),
      m_lines(named(new CodeView, "permanentLines", tr("The settings as CMake code"))) {
    m_folder->setEditable(true);
    m_folder->setInsertPolicy(QComboBox::NoInsert);
    m_preset->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_lines->setPlaceholderText(tr("The settings add nothing to what CMake does."));

    auto* variables = new CMakeVariables(workspace);
    QLineEdit* filter = makeFilter(tr("Filter variables"), "variableFilter");
    auto* advanced = named(new QCheckBox(tr("Advanced")), "advancedVariables", tr("Advanced"));
    const auto refilter = [=] { variables->setFilter(filter->text(), advanced->isChecked()); };
    QPushButton* add = makeButton(tr("Add…"), "addVariable", [=, this] {
        if (const QString typed = QInputDialog::getText(this, "Fatline", tr("The variable, as NAME=VALUE:")).trimmed();
            !typed.isEmpty())
            variables->set(typed);
    });
    QPushButton* reset = makeButton(tr("Reset"), "resetVariable", [=] { variables->resetCurrent(); });

    QBoxLayout* places = makeRow({makeLabel(tr("Preset")), m_preset, makeLabel(tr("Build folder")), m_folder}, 8);
    places->setStretch(3, 1);
    QBoxLayout* bottom = new QVBoxLayout;
    bottom->setContentsMargins(8, 0, 8, 6);
    bottom->addWidget(makeFolding(tr("The settings as CMake code"), m_lines, true));
    QBoxLayout* column = makeColumn(this);
    column->addLayout(places);
    column->addLayout(makeRow({makeSwitch("force_archs"), makeSwitch("allow_lost_kernels"), nullptr}, 8));
    column->addWidget(variables, 1);
    column->addLayout(makeRow({filter, advanced, nullptr, add, reset}, 8));
    column->addLayout(bottom);
    setFocusProxy(variables);

    connect(filter, &QLineEdit::textChanged, this, refilter);
    connect(advanced, &QCheckBox::toggled, this, refilter);
    connect(m_preset, &QComboBox::activated, this,
            [this] { commitText("preset", m_preset->currentData().toString()); });
    connect(m_folder, &QComboBox::textActivated, this, [this](const QString& text) { commitText("build_dir", text); });
    connect(m_folder->lineEdit(), &QLineEdit::editingFinished, this, [this] {
        if (m_folder->lineEdit()->isModified())
            commitText("build_dir", m_folder->currentText());
    });
    connect(&workspace.document, &ProjectDocument::changed, this, &CMakePage::follow);
    connect(&workspace.preview, &Preview::planned, this, &CMakePage::follow);
}

QCheckBox* CMakePage::makeSwitch(const char* key) {
    const Setting& setting = *findSetting(key);
    QCheckBox* box = m_switches[key] = named(new QCheckBox(toQt(msg(setting.label))), key, toQt(msg(setting.label)));
    box->setToolTip(plainToolTip(toQt(setting.key + "\n" + msg(setting.help))));
    connect(box, &QCheckBox::clicked, this, [this, key](bool isOn) { commit(key, isOn); });
    return box;
}

void CMakePage::follow() {
    const ProjectDocument& document = m_workspace.document;
    const Layers layers(document.project().tablesFor({}, document.selection().profile));
    const std::shared_ptr<const CMakeBuild> known = m_workspace.board.plan().cmake;
    const CMakeBuild none;
    const CMakeBuild& build = known ? *known : none;
    for (const auto& [key, box] : m_switches)
        box->setChecked(layers.flag(key).value);
    if (m_lines->toPlainText() != toQt(build.permanentLines))
        m_lines->showText(toQt(build.permanentLines), Language::CMake);
    m_lines->setFixedHeight(std::min(m_lines->blockCount() + 1, 9) * m_lines->fontMetrics().height());

    m_preset->clear();
    m_preset->addItem(tr("None"));
    for (const auto& [name, label] : build.presets)
        m_preset->addItem(dotted({toQt(name), toQt(label)}), toQt(name));
    const QString preset = toQt(layers.text("preset").value);
    if (!preset.isEmpty() && m_preset->findData(preset) < 0)
        m_preset->addItem(preset, preset);
    m_preset->setCurrentIndex(std::max(m_preset->findData(preset), 0));

    if (m_folder->hasFocus() && m_folder->lineEdit()->isModified())
        return;
    m_folder->clear();
    m_folder->addItems(QStringList{""} + toQtList(build.otherBuildFolders));
    m_folder->setEditText(toQt(layers.text("build_dir").value));
    m_folder->lineEdit()->setPlaceholderText(toQt(pathBelow(document.project().folder, build.buildFolder)));
}

void CMakePage::commitText(const std::string& key, const QString& text) {
    m_folder->lineEdit()->setModified(false);
    commit(key, text.trimmed().isEmpty() ? std::nullopt : std::optional<SettingValue>(text.trimmed().toStdString()));
}

void CMakePage::commit(const std::string& key, std::optional<SettingValue> value) {
    if (const Status done =
            m_workspace.document.editIfValid({cmakeTableOf(m_workspace.document), key, std::move(value)});
        !done)
        showError(this, fullText(done.error()));
}

} // namespace fatline::gui
