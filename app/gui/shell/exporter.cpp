#include "app/gui/shell/exporter.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/dialogs.h"
#include "core/session/record.h"
#include "core/support/files.h"

#include <QFileDialog>

namespace fatline::gui {

Exporter::Exporter(QWidget& window, Workspace& workspace, QObject* parent)
    : QObject(parent), m_window(window), m_workspace(workspace) {
    connect(&workspace, &Workspace::opened, this, [this] { m_work.drop(); });
}

void Exporter::start(const session::ExportFormatInfo& format) {
    const QString path = QFileDialog::getSaveFileName(&m_window, {}, m_workspace.absolutePath(format.fileName));
    if (path.isEmpty())
        return;
    emit m_workspace.reported(tr("Exporting…"));
    m_work.start(
        [snapshot = m_workspace.document.snapshot(), format](std::stop_token stop) {
            return session::exportProject(snapshot.request(stop), format.format, stop);
        },
        [this, path, format](const session::Exported& exported) { finish(exported, path, format.isExecutable); });
}

void Exporter::finish(const session::Exported& exported, const QString& path, bool isExecutable) {
    const auto error = std::ranges::find(exported.diagnostics, Severity::Error, &Diagnostic::severity);
    const Status written =
        error == exported.diagnostics.end() ? writeFileAtomically(path.toStdString(), exported.text) : Status(*error);
    if (!written) {
        emit m_workspace.reported(tr("Nothing was exported."));
        return showError(&m_window, tr("Nothing was exported.") + "\n\n" + fullText(written.error()));
    }
    if (isExecutable)
        QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    m_workspace.problems.set(ProblemsModel::Source::Export, exported.diagnostics);
    emit m_workspace.reported(tr("Exported to %1").arg(path));
}

void Exporter::copyRecord() {
    const std::optional<std::string> path = session::findRecord(m_workspace.folder().toStdString());
    if (!path)
        return showMessage(&m_window, tr("There is no record yet. A build leaves one."));
    const Result<std::string> bytes = readFile(*path);
    if (!bytes)
        return showError(&m_window, fullText(bytes.error()));
    exportFile(&m_window, toQt(recordFileName), recordFilter(), [&] { return QByteArray::fromStdString(*bytes); });
}

QString Exporter::recordFilter() {
    return tr("Build records (*.fatrec)");
}

} // namespace fatline::gui
