#include "app/gui/models/drafts.h"

#include "app/gui/models/background.h"
#include "app/gui/models/qt_text.h"
#include "core/process/environment.h"
#include "core/support/digest.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>

namespace fatline::gui::drafts {
namespace {

std::mutex queueMutex, diskMutex;
/// By file; an empty one is to be removed.
std::map<QString, QByteArray> waiting;

QDir folderOf(const QString& project) {
    return {toQt(configurationFolder() + "/unsaved/" + digestOf(project.toStdString()))};
}

void writeWaiting() {
    const std::scoped_lock disk(diskMutex);
    std::unique_lock queue(queueMutex);
    const std::map<QString, QByteArray> files = std::exchange(waiting, {});
    queue.unlock();
    for (const auto& [path, content] : files) {
        if (content.isEmpty()) {
            QFile::remove(path);
            QDir().rmdir(QFileInfo(path).path());
        } else if (QSaveFile file(path); QDir().mkpath(QFileInfo(path).path()) && file.open(QIODevice::WriteOnly)) {
            file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
            file.write(content);
            file.commit();
        }
    }
}

void write(const QString& project, const QString& path, QByteArray content) {
    const std::scoped_lock queue(queueMutex);
    waiting[folderOf(project).filePath(toQt(digestOf(path.toStdString())) + ".draft")] = std::move(content);
    Background::detach(writeWaiting);
}

} // namespace

// A draft is a line of JSON, and then the bytes.

void keep(const QString& project, const Draft& draft) {
    const QJsonObject label{{"version", 1}, {"path", draft.path}, {"saved", toQt(draft.savedDigest)}};
    write(project, draft.path,
          QJsonDocument(label).toJson(QJsonDocument::Compact) + '\n' + QByteArray::fromStdString(draft.bytes));
}

void forget(const QString& project, const QString& path) {
    write(project, path, {});
}

std::vector<Draft> of(const QString& project) {
    writeWaiting();
    std::vector<Draft> all;
    for (const QFileInfo& entry : folderOf(project).entryInfoList({"*.draft"}))
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly))
            if (const QJsonObject label = QJsonDocument::fromJson(file.readLine()).object(); label["version"] == 1)
                all.push_back(
                    {label["path"].toString(), file.readAll().toStdString(), label["saved"].toString().toStdString()});
    return all;
}

} // namespace fatline::gui::drafts
