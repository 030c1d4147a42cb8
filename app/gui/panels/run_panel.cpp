#include "app/gui/panels/run_panel.h"

#include "app/gui/models/preferences.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/models/run_settings.h"
#include "app/gui/widgets/lines_edit.h"
#include "app/gui/widgets/parts.h"

#include <QInputDialog>
#include <QSpinBox>

namespace fatline::gui {
namespace {

void addField(QFormLayout* form, const QString& label, QWidget* field, const char* objectName) {
    form->addRow(label, named(field, objectName, label));
}

} // namespace

RunPanel::RunPanel(Workspace& workspace)
    : m_workspace(workspace), m_configuration(named(new QComboBox, "runConfiguration", tr("Way to run it"))),
      m_prefix(new QComboBox),
      m_remove(makeIconButton("minus", tr("Remove this way to run it"),
                              [this] {
                                  RunSettings::remove(m_workspace.document.address(),
                                                      m_configuration->currentData().toString());
                                  load();
                              })),
      m_arguments(new QLineEdit), m_folder(new QLineEdit), m_input(new QLineEdit), m_archs(new QLineEdit),
      m_environment(new LinesEdit("NAME=VALUE")),
      m_terminal(named(new QCheckBox(tr("In a terminal")), "runInTerminal", {})),
      m_refusal(named(makeParagraph({}, Tone::Error), "runRefusal", {})) {
    m_folder->setPlaceholderText(tr("The project's folder"));
    m_input->setPlaceholderText(tr("None"));
    m_prefix->setEditable(true);
    m_prefix->setInsertPolicy(QComboBox::NoInsert);
    m_prefix->setCompleter(nullptr);
    m_prefix->lineEdit()->setPlaceholderText("mpirun -n 4");
    for (QComboBox* box : {m_configuration, m_prefix})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    QBoxLayout* heading =
        makeRow({makeLabel(tr("Run"), Tone::Heading), m_configuration,
                 makeIconButton("add", tr("Add a way to run it"), [this] { addConfiguration(); }), m_remove});
    heading->setStretch(1, 1);
    form->addRow(heading);
    addField(form, tr("Arguments"), m_arguments, "runArguments");
    addField(form, tr("Environment"), m_environment, "runEnvironment");
    addField(form, tr("Prefix: a launcher, debugger or profiler"), m_prefix, "runPrefix");
    addField(form, tr("File for its standard input"), m_input, "runInput");
    addField(form, tr("Working folder"), m_folder, "runFolder");
    form->addRow(m_terminal);
    form->addRow(m_refusal);
    addBuildFields(form);
    makeColumn(this)->addWidget(makeScrolling(page));
    setFocusProxy(m_arguments);

    for (const QLineEdit* field : {m_arguments, m_folder, m_input, m_prefix->lineEdit()})
        connect(field, &QLineEdit::textEdited, this, &RunPanel::store);
    connect(m_prefix, &QComboBox::activated, this, &RunPanel::store);
    connect(m_environment, &LinesEdit::edited, this, &RunPanel::store);
    connect(m_terminal, &QCheckBox::clicked, this, &RunPanel::store);
    connect(m_configuration, &QComboBox::activated, this, [this] {
        RunSettings::choose(m_workspace.document.address(), m_configuration->currentData().toString());
        load();
    });
    connect(&workspace.document, &ProjectDocument::opened, this, [this] {
        m_archs->clear();
        load();
        offerPrefixes();
    });
}

void RunPanel::addBuildFields(QFormLayout* form) {
    m_archs->setPlaceholderText(tr("Those in the settings"));
    auto* jobs = new QSpinBox;
    jobs->setRange(0, 1024);
    jobs->setSpecialValueText(tr("One for each core"));
    jobs->setValue(preferences::get(preferences::jobs));
    auto* keepGoing =
        named(new QCheckBox(tr("Keep going after a failure")), "keepGoing", tr("Keep going after a failure"));
    keepGoing->setChecked(preferences::get(preferences::keepGoing));
    form->addRow(makeLabel(tr("Build"), Tone::Heading));
    addField(form, tr("Jobs at once"), jobs, "jobsAtOnce");
    addField(form, tr("For now, only these GPUs"), m_archs, "onlyArchs");
    form->addRow(keepGoing);
    connect(jobs, &QSpinBox::valueChanged, this, [](int count) { preferences::set(preferences::jobs, count); });
    connect(keepGoing, &QCheckBox::toggled, this, [](bool on) { preferences::set(preferences::keepGoing, on); });
    connect(m_archs, &QLineEdit::textEdited, this, [this](const QString& text) {
        Selection selection = m_workspace.document.selection();
        selection.archs = splitNames(text);
        m_workspace.document.select(selection);
    });
}

void RunPanel::showEvent(QShowEvent* /*event*/) {
    offerPrefixes();
}

void RunPanel::offerPrefixes() {
    m_searching.start([computer = m_workspace.computer()](
                          const std::stop_token& stop) { return computer.ask<&session::installedPrefixes>(stop); },
                      [this](const Strings& installed) {
                          const QString typed = m_prefix->currentText();
                          m_prefix->clear();
                          m_prefix->addItem({});
                          for (const session::KnownPrefix& known : session::knownPrefixes())
                              if (llvm::is_contained(installed, known.line))
                                  m_prefix->addItem(toQt(known.line));
                          m_prefix->setEditText(typed);
                      });
}

void RunPanel::addConfiguration() {
    const QString project = m_workspace.document.address();
    const QString name =
        QInputDialog::getText(this, "Fatline", tr("Name of the new way, which starts as a copy:")).trimmed();
    if (name.isEmpty())
        return;
    if (!RunSettings::namesOf(project).contains(name))
        RunSettings::of(project, RunSettings::chosenFor(project)).keepFor(project, name);
    RunSettings::choose(project, name);
    load();
}

void RunPanel::load() {
    const QString project = m_workspace.document.address();
    const QString chosen = RunSettings::chosenFor(project);
    m_configuration->clear();
    m_configuration->addItem(tr("Default"), QString());
    for (const QString& name : RunSettings::namesOf(project))
        m_configuration->addItem(name, name);
    m_configuration->setCurrentIndex(m_configuration->findData(chosen));
    m_remove->setEnabled(!chosen.isEmpty());
    const RunSettings settings = RunSettings::of(project, chosen);
    m_arguments->setText(settings.arguments);
    m_environment->setLines(settings.environment);
    m_folder->setText(settings.workingFolder);
    m_prefix->setEditText(settings.prefix);
    m_input->setText(settings.inputFile);
    m_terminal->setChecked(settings.wantsTerminal);
    showText(m_refusal, {});
}

void RunPanel::store() {
    const RunSettings settings{m_arguments->text(),     m_environment->lines(),    m_folder->text().trimmed(),
                               m_prefix->currentText(), m_input->text().trimmed(), m_terminal->isChecked()};
    settings.keepFor(m_workspace.document.address(), m_configuration->currentData().toString());
    const auto request = settings.request();
    showText(m_refusal, request ? QString() : toQt(request.error().message));
}

} // namespace fatline::gui
