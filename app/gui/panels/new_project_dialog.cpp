#include "app/gui/panels/new_project_dialog.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/panels/gpu_picker.h"
#include "app/gui/widgets/code_view.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/path_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace fatline::gui {
namespace {
constexpr std::array models{Model::Hip, Model::Cuda, Model::OpenMp, Model::Standalone, Model::Host};

/// Core's own speaks of the command line.
QString adviceFor(const Diagnostic& error) {
    if (error.code == "missing-model")
        return NewProjectDialog::tr("Choose a model above. The sources of the others are then left out.");
    return error.code == "no-sources"
               ? NewProjectDialog::tr("File › Open an Example gives you something to start from.")
               : toQt(error.fix);
}

} // namespace

NewProjectDialog::NewProjectDialog(Toolchains& toolchains, const QString& folder, QWidget* parent)
    : QDialog(parent), m_toolchains(toolchains),
      m_folder(named(new QLineEdit(folder), "newFolder", tr("Folder of sources"))),
      m_archs(named(new QLineEdit, "newArchs", tr("GPUs"))), m_model(named(new QComboBox, "newModel", tr("Model"))),
      m_outcome(makeParagraph()), m_text(named(new CodeView, "newText", toQt(projectFileName))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("New Project"));
    m_outcome->setObjectName("newOutcome");
    m_text->setFrameShape(QFrame::StyledPanel);
    m_model->addItem(tr("Tell from the sources"));
    for (const Model model : models)
        m_model->addItem(toQt(name(model)), toQt(name(model)));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    m_create->setObjectName("createProject");
    m_create->setProperty("primary", true);

    auto* form = new QFormLayout(this);
    form->addRow(tr("Folder of sources"), makeRow({m_folder, makeFolderChooser(m_folder, toolchains.computer())}));
    form->addRow(tr("Model"), m_model);
    form->addRow(tr("GPUs"), makeRow({m_archs, makeButton(tr("Add GPU…"), "addGpu", [this] { pickGpu(); })}));
    form->addRow(m_outcome);
    form->addRow(m_text);
    form->addRow(buttons);
    m_create->setDefault(true);
    resize(680, 460);

    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    m_pause.callOnTimeout(this, &NewProjectDialog::draft);
    connect(m_folder, &QLineEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(m_archs, &QLineEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(m_model, &QComboBox::currentIndexChanged, this, &NewProjectDialog::draft);
    connect(buttons, &QDialogButtonBox::accepted, this, &NewProjectDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &NewProjectDialog::reject);
    connect(&toolchains, &Toolchains::changed, this, &NewProjectDialog::draft);
    toolchains.need();
    draft();
}

session::InitRequest NewProjectDialog::request() const {
    return {m_folder->text().trimmed().toStdString(), m_model->currentData().toString().toStdString(),
            splitNames(m_archs->text())};
}

void NewProjectDialog::draft() {
    if (m_isCreating)
        return;
    m_archs->setPlaceholderText(m_toolchains.hasNoGpu() ? tr("Those that it is to run on")
                                                        : tr("The GPUs of this computer"));
    m_create->setEnabled(false);
    if (m_folder->text().trimmed().isEmpty()) {
        m_work.drop();
        setTone(m_outcome, Tone::Muted);
        m_outcome->setText(tr("Choose the folder that holds your sources. Fatline adds one file to it."));
        return m_text->showText({});
    }
    m_work.start([wanted = request(), computer = m_toolchains.computer()](
                     std::stop_token) { return computer.ask<&session::draftProject>(wanted); },
                 [this](const Result<session::DraftProject>& result) { showDraft(result); });
}

void NewProjectDialog::showDraft(const Result<session::DraftProject>& draft) {
    const bool lacksGpu = draft && m_toolchains.hasNoGpu() && llvm::is_contained(draft->archs, "native");
    m_isCreating = false;
    m_create->setEnabled(draft && !lacksGpu);
    m_draftedModel = draft ? draft->model : request().model;
    setTone(m_outcome, !draft ? Tone::Error : lacksGpu ? Tone::Warning : Tone::Muted);
    m_outcome->setText(draft ? tr("Sources found: %1. This will be the project file:").arg(draft->sourceCount)
                             : toQt(draft.error().message) + "\n" + adviceFor(draft.error()));
    if (lacksGpu)
        m_outcome->setText(tr("This computer has no GPU. Add those that the program is to run on."));
    if (draft && !draft->diagnostics.empty())
        m_outcome->setText(fullText(draft->diagnostics.front()) + "\n" + m_outcome->text());
    m_text->showText(draft && !lacksGpu ? toQt(draft->text) : QString(), Language::Toml);
}

void NewProjectDialog::pickGpu() {
    const auto* const model = llvm::find_if(models, [&](Model each) { return name(each) == m_draftedModel; });
    GpuPicker::addTo(m_archs, m_toolchains, model == models.end() ? std::nullopt : std::optional(*model));
}

void NewProjectDialog::accept() {
    m_pause.stop();
    m_isCreating = true;
    m_create->setEnabled(false);
    m_work.start([wanted = request(), computer = m_toolchains.computer()](
                     std::stop_token) { return computer.ask<&session::initProject>(wanted); },
                 [this, folder = toQt(request().folder)](const Result<session::DraftProject>& written) {
                     if (!written)
                         return showDraft(written);
                     QDialog::accept();
                     emit created(folder);
                 });
}

} // namespace fatline::gui
