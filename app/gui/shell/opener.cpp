#include "app/gui/shell/opener.h"

#include "app/gui/models/preferences.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/panels/import_dialog.h"
#include "app/gui/panels/new_project_dialog.h"
#include "app/gui/shell/pages.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/highlighter.h"
#include "core/session/record.h"

#include <QDir>
#include <QMimeDatabase>
#include <QStandardPaths>

namespace fatline::gui {

namespace {

/// PTX and LLVM IR are text, but what people want of them is the kernels.
bool isForEditor(const QString& path) {
    const Language language = languageOfFile(path);
    return language != Language::Ptx && language != Language::LlvmIr &&
           (language != Language::Plain || QMimeDatabase().mimeTypeForFile(path).inherits("text/plain"));
}

} // namespace

void Opener::open(const QString& path) {
    const QFileInfo file(path);
    const QString whole = file.absoluteFilePath();
    if (!file.exists())
        showError(&m_window, tr("%1 does not exist.").arg(path));
    else if (file.isDir())
        openFolder(whole);
    else if (file.fileName() == toQt(projectFileName) ||
             (file.fileName() == toQt(cmakeListsName) && !m_workspace.document.isOpen()))
        openProject(file.absolutePath());
    else if (file.suffix() == QFileInfo(toQt(recordFileName)).suffix())
        openRecord(whole);
    else if (file.fileName() == "CMakeCache.txt" ||
             (file.fileName().contains("compile_commands") && file.suffix() == "json"))
        importBuild(whole);
    else
        openFile(whole);
}

void Opener::openFolder(const QString& folder) {
    if (QDir(folder).exists(toQt(projectFileName)) || QDir(folder).exists(toQt(cmakeListsName)))
        openProject(folder);
    else if (session::examineImport(folder.toStdString()))
        importBuild(folder);
    else if (const auto record = session::findRecord(folder.toStdString()))
        openRecord(toQt(*record));
    else
        newProject(folder);
}

void Opener::openFile(const QString& path) {
    if (isForEditor(path))
        m_pages.edit(path);
    else
        m_pages.inspect(path);
}

void Opener::openProject(const QString& folder) {
    m_reading.drop();
    if (!m_pages.saver().offerToSaveAll())
        return;
    if (const Status opened = m_workspace.document.open(folder); !opened)
        return showError(&m_window, toQt(opened.error().message));
    preferences::noteRecentProject(m_workspace.document.folder());
    m_pages.showPage(Pages::Graph);
}

void Opener::openRecord(const QString& path) {
    emit m_workspace.reported(tr("Reading…"));
    m_reading.start([path](std::stop_token) { return RecordedBuild::read(path); },
                    [this](Result<RecordedBuild> record) {
                        emit m_workspace.reported({});
                        if (!record)
                            return showError(&m_window, fullText(record.error()));
                        if (!m_pages.saver().offerToSaveAll())
                            return;
                        m_workspace.openRecord(std::move(*record));
                        m_pages.showPage(Pages::Graph);
                    });
}

void Opener::openExample(const QString& name) {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/fatline/examples/" +
                      name);
    // One that is there already may hold the user's changes.
    if (!folder.exists(toQt(projectFileName)))
        if (const auto written = session::writeExample(name.toStdString(), folder.path().toStdString()); !written)
            return showError(&m_window, fullText(written.error()));
    openProject(folder.path());
}

void Opener::newProject(const QString& folder) {
    auto* dialog = new NewProjectDialog(m_workspace.toolchains, folder, &m_window);
    connect(dialog, &NewProjectDialog::created, this, &Opener::openProject);
    dialog->open();
}

void Opener::importBuild(const QString& path) {
    auto* dialog = new ImportDialog(m_workspace.toolchains, path, &m_window);
    connect(dialog, &ImportDialog::created, this, &Opener::openProject);
    connect(dialog, &ImportDialog::recordWanted, this, &Opener::openRecord);
    dialog->open();
}

void Opener::close() {
    if (m_pages.saver().offerToSaveAll())
        m_workspace.close();
}

} // namespace fatline::gui
