#include "app/gui/shell/opener.h"

#include "app/gui/models/preferences.h"
#include "app/gui/models/qt_text.h"
#include "app/gui/panels/connect_dialog.h"
#include "app/gui/panels/import_dialog.h"
#include "app/gui/panels/new_project_dialog.h"
#include "app/gui/shell/pages.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/path_dialog.h"
#include "core/session/record.h"

#include <QStandardPaths>

namespace fatline::gui {

using Kind = session::Opening::Kind;

bool Opener::mayLeave() {
    m_memory.remember();
    return m_pages.saver().offerToSaveAll();
}

bool Opener::returnHere() {
    if (m_workspace.computer().link() && mayLeave())
        m_workspace.connection.returnHere();
    return !m_workspace.computer().link();
}

void Opener::open(const QString& address) {
    if (!remote::isAddress(address.toStdString())) {
        if (returnHere())
            openThere(address);
        return;
    }
    const Result<remote::Address> far = remote::parseAddress(address.toStdString());
    if (!far)
        return showError(&m_window, fullText(far.error()));
    const auto goOn = [this, path = toQt(far->path)] { path == "~" ? browseForProject() : openThere(path); };
    const remote::Link* link = m_workspace.computer().link();
    if (link && link->address().computer() == far->computer() &&
        m_workspace.connection.state() == remote::LinkState::Connected)
        return goOn();
    m_workspace.connection.connectTo(*far, [this] { return mayLeave(); }, goOn);
}

void Opener::resume() {
    const QString last = preferences::get(preferences::lastProject);
    if (remote::isAddress(last.toStdString()) ||
        (!last.isEmpty() && m_workspace.computer().ask<&session::openProject>(last.toStdString())))
        open(last);
    else
        m_memory.restore();
}

void Opener::askForComputer() {
    auto* dialog = new ConnectDialog(&m_window);
    // Anew, since the set-up lines may have changed.
    connect(dialog, &ConnectDialog::chosen, this, [this](const QString& address) {
        if (returnHere())
            open(address);
    });
    dialog->open();
}

std::optional<session::Opening> Opener::examine(const QString& path) {
    const Result<session::Opening> opening = m_workspace.computer().ask<&session::examinePath>(path.toStdString());
    if (opening)
        return *opening;
    showError(&m_window, toQt(opening.error().message));
    return std::nullopt;
}

void Opener::openThere(const QString& path) {
    const std::optional<session::Opening> opening = examine(path);
    if (!opening)
        return;
    const QString whole = toQt(opening->path);
    switch (opening->kind) {
    case Kind::Project: return openProject(whole);
    case Kind::Build: return importBuild(whole);
    case Kind::Record: return openRecord(whole);
    case Kind::Sources: return newProject(whole);
    case Kind::Binary: return m_pages.inspect(whole);
    case Kind::CMakeLists:
        if (!m_workspace.document.isOpen())
            return openProject(folderOf(whole));
        break;
    case Kind::Text: break;
    }
    m_pages.editors().edit(whole);
}

void Opener::browseForProject() {
    if (const QString folder =
            choosePath(&m_window, m_workspace.computer(), Wanted::Folder, tr("Open a Project's Folder"));
        !folder.isEmpty())
        openThere(folder);
}

void Opener::openFile(const QString& path) {
    const std::optional<session::Opening> opening = examine(path);
    if (opening && (opening->kind == Kind::Binary || opening->kind == Kind::Record))
        m_pages.inspect(path);
    else if (opening)
        emit m_workspace.locationWanted({path.toStdString()});
}

void Opener::openProject(const QString& folder) {
    m_reading.drop();
    if (!mayLeave())
        return;
    if (const Status opened = m_workspace.document.open(folder); !opened)
        return showError(&m_window, toQt(opened.error().message));
    preferences::noteRecentProject(m_workspace.document.address());
    preferences::set(preferences::lastProject, m_workspace.document.address());
    m_memory.restore();
}

void Opener::openRecord(const QString& path) {
    emit m_workspace.reported(tr("Reading…"));
    m_reading.start(
        [path, computer = m_workspace.computer()](std::stop_token) {
            return RecordedBuild::from(computer.ask<&session::readRecord>(path.toStdString()), path);
        },
        [this](Result<RecordedBuild> record) {
            emit m_workspace.reported({});
            if (!record)
                return showError(&m_window, fullText(record.error()));
            if (!mayLeave())
                return;
            m_workspace.openRecord(std::move(*record));
            m_pages.showPage(Pages::Graph);
        });
}

void Opener::openExample(const QString& name) {
    if (!returnHere())
        return;
    const session::Computer& here = m_workspace.computer();
    const QString folder =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/fatline/examples/" + name;
    // One that is there already may hold the user's changes.
    if (!here.ask<&session::isThere>(joinedPath(folder, toQt(projectFileName)).toStdString()))
        if (const auto written = here.ask<&session::writeExample>(name.toStdString(), folder.toStdString()); !written)
            return showError(&m_window, fullText(written.error()));
    openProject(folder);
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
    if (!mayLeave())
        return;
    m_workspace.close();
    preferences::set(preferences::lastProject, {});
}

} // namespace fatline::gui
