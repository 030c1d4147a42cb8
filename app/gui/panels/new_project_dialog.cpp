#include "app/gui/panels/new_project_dialog.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/panels/gpu_picker.h"
#include "app/gui/widgets/code_view.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/parts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace fatline::gui {
namespace {
constexpr std::array models{Model::Hip, Model::Cuda, Model::OpenMp, Model::Standalone, Model::Host};
}

NewProjectDialog::NewProjectDialog(Toolchains& toolchains, const QString& folder, QWidget* parent)
    : QDialog(parent), m_toolchains(toolchains),
      m_folder(named(new QLineEdit(folder), "newFolder", tr("Folder of sources"))),
      m_archs(named(new QLineEdit, "newArchs", tr("GPUs"))), m_model(named(new QComboBox, "newModel", tr("Model"))),
      m_outcome(makeParagraph()), m_text(named(new CodeView, "newText", toQt(projectFileName))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("New Project"));
    m_outcome->setObjectName("newOutcome");
    m_text->setFrameShape(QFrame::StyledPanel);
    m_archs->setPlaceholderText(tr("The GPUs of this computer"));
    m_model->addItem(tr("Tell from the sources"));
    for (const Model model : models)
        m_model->addItem(toQt(name(model)), toQt(name(model)));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    m_create->setObjectName("createProject");
    m_create->setProperty("primary", true);

    auto* form = new QFormLayout(this);
    form->addRow(tr("Folder of sources"), makeRow({m_folder, makeFolderChooser(m_folder)}));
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
    draft();
}

session::InitRequest NewProjectDialog::request() const {
    return {QDir(m_folder->text().trimmed()).absolutePath().toStdString(),
            m_model->currentData().toString().toStdString(), splitNames(m_archs->text())};
}

void NewProjectDialog::draft() {
    m_create->setEnabled(false);
    if (m_folder->text().trimmed().isEmpty()) {
        m_work.drop();
        setTone(m_outcome, Tone::Muted);
        m_outcome->setText(tr("Choose the folder that holds your sources. Fatline adds one file to it."));
        return m_text->showText({});
    }
    m_work.start([wanted = request()](std::stop_token) { return session::draftProject(wanted); },
                 [this](const Result<session::DraftProject>& result) { showDraft(result); });
}

void NewProjectDialog::showDraft(const Result<session::DraftProject>& draft) {
    m_create->setEnabled(static_cast<bool>(draft));
    m_draftedModel = draft ? draft->model : request().model;
    setTone(m_outcome, draft ? Tone::Muted : Tone::Error);
    m_outcome->setText(draft ? tr("Sources found: %1. This will be the project file:").arg(draft->sourceCount)
                             : fullText(draft.error()));
    if (draft && !draft->diagnostics.empty())
        m_outcome->setText(fullText(draft->diagnostics.front()) + "\n" + m_outcome->text());
    m_text->showText(draft ? toQt(draft->text) : QString(), Language::Toml);
}

void NewProjectDialog::pickGpu() {
    const auto* const model = llvm::find_if(models, [&](Model each) { return name(each) == m_draftedModel; });
    GpuPicker::addTo(m_archs, m_toolchains, model == models.end() ? std::nullopt : std::optional(*model));
}

void NewProjectDialog::accept() {
    m_pause.stop();
    m_create->setEnabled(false);
    m_work.start([wanted = request()](std::stop_token) { return session::initProject(wanted); },
                 [this, folder = toQt(request().folder)](const Result<session::DraftProject>& written) {
                     if (!written)
                         return showDraft(written);
                     QDialog::accept();
                     emit created(folder);
                 });
}

} // namespace fatline::gui
