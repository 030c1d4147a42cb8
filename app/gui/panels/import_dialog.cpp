#include "app/gui/panels/import_dialog.h"

#include "app/gui/models/problems_model.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/panels/gpu_picker.h"
#include "app/gui/panels/import_report.h"
#include "app/gui/widgets/banner.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/log_view.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/path_dialog.h"
#include "core/session/record.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>

namespace fatline::gui {

ImportDialog::ImportDialog(Toolchains& toolchains, const QString& path, QWidget* parent)
    : QDialog(parent), m_computer(toolchains.computer()),
      m_path(named(new QLineEdit(path), "importPath", tr("Existing build"))),
      m_folder(named(new QLineEdit, "importFolder", tr("Project's folder"))),
      m_archs(named(new QLineEdit, "importArchs", tr("GPUs"))),
      m_compiler(named(new QComboBox, "importCompiler", tr("Compiler"))),
      m_configure(new Banner("configureBanner", Banner::Kind::Warning)), m_report(new ImportReport),
      m_outcome(makeParagraph()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Import a Build"));
    m_path->setPlaceholderText(tr("A CMake build folder, or a compile_commands.json"));
    m_archs->setPlaceholderText(tr("Those of the build"));
    m_outcome->setObjectName("importOutcome");
    m_configure->addButton(tr("Run CMake"), "runCMake", [this] {
        m_mayConfigure = true;
        draft();
    });
    m_output = makeButton(tr("Tool's text"), "importOutput",
                          [this] { showToolText(this, tr("What the tool printed"), m_toolText); });
    m_record = makeButton(tr("Show Its Last Build"), "showRecord", [this] {
        if (const auto record = m_computer.ask<&session::findRecord>(request().path))
            emit recordWanted(toQt(*record));
        reject();
    });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("writeImport");
    m_import->setProperty("primary", true);

    QPushButton* chooseFile = makeButton(tr("File…"), "chooseFile", [this] {
        if (const QString chosen = choosePath(this, m_computer, Wanted::File, {}, m_path->text(), "*.json");
            !chosen.isEmpty())
            m_path->setText(chosen);
    });
    auto* form = new QFormLayout;
    form->addRow(m_path->accessibleName(), makeRow({m_path, chooseFile, makeFolderChooser(m_path, m_computer)}));
    form->addRow(m_folder->accessibleName(), makeRow({m_folder, makeFolderChooser(m_folder, m_computer)}));
    const auto addGpu = [this, &toolchains] { GpuPicker::addTo(m_archs, toolchains, std::nullopt); };
    form->addRow(m_archs->accessibleName(), makeRow({m_archs, makeButton(tr("Add GPU…"), "addGpu", addGpu)}));
    m_compiler->addItems({tr("Keep nvcc and hipcc"), tr("Move to clang, whose kernels can differ")});
    form->addRow(m_compiler->accessibleName(), m_compiler);
    QBoxLayout* last = makeRow({m_outcome, m_output, m_record, buttons});
    last->setStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(m_configure);
    column->addWidget(m_report, 1);
    column->addLayout(last);
    m_import->setDefault(true);
    resize((screen()->availableSize() * 0.92).boundedTo({1180, 820}));

    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    m_pause.callOnTimeout(this, &ImportDialog::draft);
    connect(m_path, &QLineEdit::textChanged, this, [this] {
        m_mayConfigure = false;
        m_pathIsNew = true;
        draftSoon();
    });
    connect(m_folder, &QLineEdit::textChanged, this, &ImportDialog::draftSoon);
    connect(m_archs, &QLineEdit::textChanged, this, &ImportDialog::draftSoon);
    connect(m_compiler, &QComboBox::currentIndexChanged, this, &ImportDialog::draftSoon);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ImportDialog::reject);
    draft();
}

session::ImportRequest ImportDialog::request() const {
    const auto pathIn = [](const QLineEdit* field) { return field->text().trimmed().toStdString(); };
    return {pathIn(m_path), pathIn(m_folder), m_mayConfigure, splitNames(m_archs->text()),
            m_compiler->currentIndex() == 1};
}

void ImportDialog::offerToConfigure(const Result<session::ImportSource>& source) {
    if (!source || !source->configure || m_mayConfigure)
        return m_configure->say({});
    m_configure->say(
        tr("CMake has not described this build's targets and links yet"),
        tr("Fatline can ask it to. That runs the project's own CMake code, and writes into the build folder:"),
        {toQt(shellLine(source->configure->arguments))});
}

void ImportDialog::draftSoon() {
    m_work.drop();
    m_import->setEnabled(false);
    m_configure->setEnabled(false);
    m_pause.start();
}

void ImportDialog::draft() {
    m_pause.stop();
    m_import->setEnabled(false);
    m_configure->setEnabled(true);
    session::ImportRequest wanted = request();
    m_record->setHidden(wanted.path.empty() || !m_computer.ask<&session::findRecord>(wanted.path));
    if (wanted.path.empty()) {
        m_configure->say({});
        m_report->showDraft({});
        return tell(tr("Choose a build. Nothing is written until you press Import."));
    }
    const auto source = m_computer.ask<&session::examineImport>(wanted.path);
    if (std::exchange(m_pathIsNew, false) && source && !m_folder->isModified()) {
        const QSignalBlocker quiet(m_folder);
        m_folder->setText(toQt(wanted.folder = source->sourceFolder));
    }
    offerToConfigure(source);
    if (source && wanted.folder.empty())
        return tell(tr("Choose the folder for the project file."), true);
    tell(source && source->configure && m_mayConfigure ? tr("Running CMake…") : tr("Reading…"));
    m_work.start([wanted, computer = m_computer](
                     std::stop_token stop) { return computer.ask<&session::previewImport>(wanted, stop); },
                 [this](const Result<ImportDraft>& result) { showDraft(result); });
}

void ImportDialog::showDraft(const Result<ImportDraft>& draft) {
    m_draft = draft ? *draft : ImportDraft();
    m_report->showDraft(m_draft);
    m_import->setEnabled(static_cast<bool>(draft));
    // CMake runs once for each time that it is asked to.
    if (std::exchange(m_mayConfigure, false))
        offerToConfigure(m_computer.ask<&session::examineImport>(request().path));
    if (draft)
        return tell(ImportReport::summaryOf(*draft));
    if (draft.error().code == "needs-configure")
        return tell(tr("There is nothing to import until CMake has run."));
    tell(fullText(draft.error()), true);
    m_toolText = draft.error().toolText;
    m_output->setHidden(m_toolText.empty());
}

void ImportDialog::tell(const QString& outcome, bool isError) {
    setTone(m_outcome, isError ? Tone::Error : Tone::Muted);
    m_outcome->setText(outcome.left(600));
    m_output->hide();
}

void ImportDialog::accept() {
    const std::string folder = request().folder;
    const Strings inTheWay = m_computer.ask<&session::filesInTheWay>(m_draft, folder);
    if (inTheWay.empty())
        return write(session::Overwrite::No);
    askBefore(this,
              tr("%1 already has %2. What is written there now would be lost.").arg(toQt(folder), toQt(join(inTheWay))),
              tr("Replace"), [this] { write(session::Overwrite::Yes); });
}

void ImportDialog::write(session::Overwrite overwrite) {
    const std::string folder = request().folder;
    if (const auto written = m_computer.ask<&session::writeImport>(m_draft, folder, overwrite); !written)
        return tell(fullText(written.error()), true);
    QDialog::accept();
    emit created(toQt(folder));
}

} // namespace fatline::gui
