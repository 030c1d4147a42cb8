#include "app/gui/shell/exporter.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/path_dialog.h"
#include "core/session/record.h"

namespace fatline::gui {

Exporter::Exporter(QWidget& window, Workspace& workspace, QObject* parent)
    : QObject(parent), m_window(window), m_workspace(workspace) {
    connect(&workspace, &Workspace::opened, this, [this] { m_work.drop(); });
}

void Exporter::start(const session::ExportFormatInfo& format) {
    const QString path =
        choosePath(&m_window, m_workspace.computer(), Wanted::NewFile, {}, m_workspace.absolutePath(format.fileName));
    if (path.isEmpty())
        return;
    emit m_workspace.reported(tr("Exporting…"));
    m_work.start(
        [project = m_workspace.document.snapshot(), format](std::stop_token stop) {
            return project.ask<&session::exportProject>(format.format, stop);
        },
        [this, path, format](const session::Exported& exported) { finish(exported, path, format.isExecutable); });
}

void Exporter::finish(const session::Exported& exported, const QString& path, bool isExecutable) {
    const auto error = std::ranges::find(exported.diagnostics, Severity::Error, &Diagnostic::severity);
    const Status written =
        error == exported.diagnostics.end()
            ? m_workspace.computer().ask<&session::writeFile>(path.toStdString(), exported.text, isExecutable)
            : Status(*error);
    if (!written) {
        emit m_workspace.reported(tr("Nothing was exported."));
        return showError(&m_window, tr("Nothing was exported.") + "\n\n" + fullText(written.error()));
    }
    m_workspace.problems.set(ProblemsModel::Source::Export, exported.diagnostics);
    emit m_workspace.reported(tr("Exported to %1").arg(path));
}

void Exporter::copyRecord() {
    const Result<std::string> bytes =
        m_workspace.computer().ask<&session::lastRecordBytes>(m_workspace.folder().toStdString());
    if (!bytes)
        return showError(&m_window, fullText(bytes.error()));
    exportFile(&m_window, toQt(recordFileName), recordFilter(), [&] { return QByteArray::fromStdString(*bytes); });
}

QString Exporter::recordFilter() {
    return tr("Build records (*.fatrec)");
}

} // namespace fatline::gui
