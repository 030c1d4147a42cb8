#include "app/gui/panels/run_panel.h"

#include "app/gui/models/preferences.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/lines_edit.h"
#include "app/gui/widgets/parts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace fatline::gui {

RunPanel::RunPanel(Workspace& workspace)
    : m_workspace(workspace), m_arguments(new QLineEdit), m_folder(new QLineEdit), m_archs(new QLineEdit),
      m_environment(new LinesEdit("NAME=VALUE")), m_refusal(makeParagraph({}, Tone::Error)) {
    m_folder->setPlaceholderText(tr("The project's folder"));
    m_archs->setPlaceholderText(tr("Those in the settings"));
    m_refusal->setObjectName("runRefusal");
    auto* jobs = new QSpinBox;
    jobs->setRange(0, 1024);
    jobs->setSpecialValueText(tr("One for each core"));
    jobs->setValue(preferences::get(preferences::jobs));
    auto* keepGoing =
        named(new QCheckBox(tr("Keep going after a failure")), "keepGoing", tr("Keep going after a failure"));
    keepGoing->setChecked(preferences::get(preferences::keepGoing));

    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    const auto add = [&](const QString& label, QWidget* field, const char* objectName) {
        form->addRow(label, named(field, objectName, label));
    };
    form->addRow(makeLabel(tr("Run"), Tone::Heading));
    add(tr("Arguments"), m_arguments, "runArguments");
    add(tr("Environment"), m_environment, "runEnvironment");
    add(tr("Working folder"), m_folder, "runFolder");
    form->addRow(m_refusal);
    form->addRow(makeLabel(tr("Build"), Tone::Heading));
    add(tr("Jobs at once"), jobs, "jobsAtOnce");
    add(tr("For now, only these GPUs"), m_archs, "onlyArchs");
    form->addRow(keepGoing);
    makeColumn(this)->addWidget(makeScrolling(page));
    setFocusProxy(m_arguments);

    connect(m_arguments, &QLineEdit::textEdited, this, &RunPanel::store);
    connect(m_folder, &QLineEdit::textEdited, this, &RunPanel::store);
    connect(m_environment, &LinesEdit::edited, this, &RunPanel::store);
    connect(jobs, &QSpinBox::valueChanged, this, [](int count) { preferences::set(preferences::jobs, count); });
    connect(keepGoing, &QCheckBox::toggled, this, [](bool on) { preferences::set(preferences::keepGoing, on); });
    connect(m_archs, &QLineEdit::textEdited, this, [this](const QString& text) {
        Selection selection = m_workspace.document.selection();
        selection.archs = splitNames(text);
        m_workspace.document.select(selection);
    });
    connect(&workspace.document, &ProjectDocument::opened, this, &RunPanel::load);
}

void RunPanel::load() {
    const auto settings = preferences::RunSettings::of(m_workspace.document.folder());
    m_arguments->setText(settings.arguments);
    m_environment->setLines(settings.environment);
    m_folder->setText(settings.workingFolder);
    m_archs->clear();
    m_refusal->clear();
}

void RunPanel::store() {
    const preferences::RunSettings settings{m_arguments->text(), m_environment->lines(), m_folder->text().trimmed()};
    settings.keepFor(m_workspace.document.folder());
    const auto request = settings.request(m_workspace.document.folder());
    m_refusal->setText(request ? QString() : toQt(request.error().message));
}

} // namespace fatline::gui
