#include "app/gui/models/language_server.h"

#include "app/gui/models/preferences.h"
#include "app/gui/models/problems_model.h"
#include "app/gui/models/qt_text.h"
#include "core/support/byte_queue.h"

#include <QJsonDocument>
#include <QPointer>
#include <QTextCursor>
#include <QUrl>

namespace fatline::gui {
namespace {

QString uriOf(const QString& path) {
    return QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded);
}

/// Takes the complete messages from the front of `bytes`. False if one is beyond all reason.
bool takeMessages(std::string& bytes, const std::function<void(QJsonObject)>& onMessage) {
    constexpr size_t longest = size_t{64} << 20;
    for (size_t end = bytes.find("\r\n\r\n"); end != std::string::npos; end = bytes.find("\r\n\r\n")) {
        size_t size = 0;
        llvm::StringRef(bytes).take_front(end).split("Content-Length:").second.ltrim().consumeInteger(10, size);
        if (size > longest || bytes.size() - end - 4 < size)
            return size <= longest;
        onMessage(QJsonDocument::fromJson(QByteArray::fromStdString(bytes.substr(end + 4, size))).object());
        bytes.erase(0, end + 4 + size);
    }
    return bytes.size() < 65536;
}

QJsonObject capabilities() {
    return QJsonDocument::fromJson(R"({"textDocument": {
        "hover": {"contentFormat": ["plaintext"]},
        "publishDiagnostics": {"relatedInformation": true},
        "inactiveRegionsCapabilities": {"inactiveRegions": true}}})")
        .object();
}

} // namespace

LanguageServer::LanguageServer(const ProjectDocument& document) : m_document(document) {
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(250);
    m_typingPause.callOnTimeout(this, &LanguageServer::sendChanges);
    m_planPause.setSingleShot(true);
    m_planPause.callOnTimeout(this, &LanguageServer::prepare);
    connect(&document, &ProjectDocument::opened, this, [this] {
        m_preparing.drop();
        m_archs.clear();
        m_chosenArch.reset();
        m_quickDeaths = 0;
        stop();
    });
}

QString LanguageServer::pathOf(const QJsonValue& uri) {
    return QUrl(uri.toString()).toLocalFile();
}

void LanguageServer::serve(TextFile& file) {
    if (!m_files.try_emplace(&file).second)
        return;
    connect(file.document(), &QTextDocument::contentsChanged, this, [this, &file] {
        m_files[&file].hasChanged = true;
        m_typingPause.start();
    });
    connect(&file, &TextFile::saved, this, [this, &file] {
        sendChanges();
        notify("textDocument/didSave", {{"textDocument", QJsonObject{{"uri", uriOf(file.path())}}}});
    });
    connect(&file, &QObject::destroyed, this, [this, gone = &file, uri = uriOf(file.path())] {
        notify("textDocument/didClose", {{"textDocument", QJsonObject{{"uri", uri}}}});
        m_files.erase(gone);
        if (m_files.empty())
            stop();
    });
    m_isReady ? announce(file) : m_planPause.start(0);
}

void LanguageServer::followPlan(const QStringList& archs) {
    if (std::exchange(m_archs, archs) != archs)
        emit stateChanged();
    m_planPause.start(m_setUp ? 1000 : 0);
}

void LanguageServer::refresh() {
    m_quickDeaths = 0;
    m_planPause.start(0);
}

QString LanguageServer::arch() const {
    return m_chosenArch && (m_chosenArch->isEmpty() || m_archs.contains(*m_chosenArch)) ? *m_chosenArch
                                                                                        : m_archs.value(0);
}

void LanguageServer::setArch(const QString& arch) {
    m_chosenArch = arch;
    refresh();
    emit stateChanged();
}

QString LanguageServer::programName() const {
    return m_isReady ? toQt(m_setUp->clangd) : QString();
}

void LanguageServer::prepare() {
    constexpr int mostQuickDeaths = 5;
    if (m_files.empty() || !m_document.isOpen() || preferences::get(preferences::withoutClangd))
        return stop();
    if (m_quickDeaths >= mostQuickDeaths)
        return stop(tr("clangd keeps ending. Build › Check Again starts it once more."));
    m_preparing.start([project = m_document.snapshot(), arch = arch().toStdString()](
                          const std::stop_token& stop) { return project.ask<&session::prepareLanguage>(arch, stop); },
                      [this](const Result<session::LanguageSetUp>& setUp) {
                          // A slip in the settings need not take away the clangd that runs.
                          if (m_files.empty() || (!setUp && m_setUp))
                              return;
                          if (!setUp)
                              return stop(fullText(setUp.error()).replace('\n', ". "));
                          if (m_setUp != *setUp) {
                              stop();
                              m_setUp = *setUp;
                              start();
                          }
                      });
}

void LanguageServer::start() {
    m_input = std::make_shared<ByteQueue>();
    m_life.start();
    m_running.run([this, computer = m_document.computer(), setUp = *m_setUp,
                   input = m_input](const Background::Link& link) {
        std::string bytes;
        const auto onOutput = [&](std::string_view more) {
            bytes += more;
            if (!takeMessages(bytes,
                              [&](const QJsonObject& message) { link.post([this, message] { receive(message); }); })) {
                bytes.clear();
                link.post([this] { followDeath(); });
            }
        };
        std::ignore = computer.ask<&session::serveLanguage>(setUp, *input, onOutput, link.stop());
        link.post([this] { followDeath(); });
    });
    request("initialize", {{"rootUri", uriOf(m_document.folder())}, {"capabilities", capabilities()}},
            [this](const QJsonValue&) {
                m_isReady = true;
                notify("initialized", {});
                for (TextFile* file : llvm::make_first_range(m_files))
                    announce(*file);
                emit stateChanged();
            });
}

void LanguageServer::stop(const QString& trouble) {
    m_running.drop();
    m_input.reset();
    m_setUp.reset();
    m_requests.clear();
    m_isReady = false;
    m_trouble = trouble;
    emit stateChanged();
}

void LanguageServer::followDeath() {
    m_quickDeaths = m_life.hasExpired(30'000) ? 0 : m_quickDeaths + 1;
    stop();
    m_planPause.start(200 * m_quickDeaths);
}

void LanguageServer::send(QJsonObject message) {
    message["jsonrpc"] = "2.0";
    const QByteArray json = QJsonDocument(message).toJson(QJsonDocument::Compact);
    m_input->push("Content-Length: " + std::to_string(json.size()) + "\r\n\r\n" + json.toStdString());
}

void LanguageServer::request(const QString& method, const QJsonObject& parameters,
                             std::function<void(const QJsonValue&)> onResult) {
    m_requests[++m_lastRequest] = std::move(onResult);
    send({{"id", m_lastRequest}, {"method", method}, {"params", parameters}});
}

void LanguageServer::notify(const QString& method, const QJsonObject& parameters) {
    if (m_isReady)
        send({{"method", method}, {"params", parameters}});
}

void LanguageServer::announce(TextFile& file) {
    Served& served = m_files[&file];
    served.hasChanged = false;
    notify("textDocument/didOpen", {{"textDocument", QJsonObject{{"uri", uriOf(file.path())},
                                                                 {"languageId", "cpp"},
                                                                 {"version", ++served.version},
                                                                 {"text", file.text()}}}});
}

void LanguageServer::sendChanges() {
    for (auto& [file, served] : m_files)
        if (m_isReady && std::exchange(served.hasChanged, false))
            notify("textDocument/didChange",
                   {{"textDocument", QJsonObject{{"uri", uriOf(file->path())}, {"version", ++served.version}}},
                    {"contentChanges", QJsonArray{QJsonObject{{"text", file->text()}}}}});
}

void LanguageServer::ask(TextFile& file, const QString& method, const QTextCursor& place, QObject* receiver,
                         std::function<void(const QJsonValue&)> onResult) {
    if (!m_isReady)
        return;
    sendChanges();
    request("textDocument/" + method,
            {{"textDocument", QJsonObject{{"uri", uriOf(file.path())}}},
             {"position", QJsonObject{{"line", place.blockNumber()}, {"character", place.positionInBlock()}}},
             {"context",
              method == "references" ? QJsonObject{{"includeDeclaration", true}} : QJsonObject{{"triggerKind", 1}}}},
            [alive = QPointer(receiver), onResult = std::move(onResult)](const QJsonValue& result) {
                if (alive)
                    onResult(result);
            });
}

void LanguageServer::receive(const QJsonObject& message) {
    const QString method = message["method"].toString();
    if (method.isEmpty()) {
        if (const auto asked = m_requests.extract(message["id"].toInt()))
            asked.mapped()(message["result"]);
        return;
    }
    // Whatever clangd asks of the editor is declined.
    if (message.contains("id"))
        return send({{"id", message["id"]}, {"result", QJsonValue::Null}});
    const QJsonValue parameters = message["params"];
    const bool isDiagnosis = method == "textDocument/publishDiagnostics";
    const QString path = pathOf(isDiagnosis ? parameters["uri"] : parameters["textDocument"]["uri"]);
    for (const auto& [file, served] : m_files) {
        if (!file->isAt(path) || served.hasChanged)
            continue;
        if (isDiagnosis && parameters["version"].toInt(served.version) == served.version)
            emit diagnosed(file, parameters["diagnostics"].toArray());
        else if (method == "textDocument/inactiveRegions")
            emit foundInactive(file, parameters["regions"].toArray());
    }
}

} // namespace fatline::gui
