#pragma once

#include "app/gui/models/project_document.h"
#include "core/session/language.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonObject>
#include <QTimer>

namespace fatline::gui {

/// clangd for the open sources. It runs while there are any, is started again when it dies or the commands change, and
/// is never waited for. Positions are the protocol's: lines and UTF-16 units from 0.
class LanguageServer : public QObject {
    Q_OBJECT

public:
    explicit LanguageServer(const ProjectDocument& document);

    /// For as long as the file exists.
    void serve(TextFile& file);
    /// The project has been planned anew. `archs` are its GPUs.
    void followPlan(const QStringList& archs);
    /// Also tries again after it has given up.
    void refresh();

    const QStringList& archs() const { return m_archs; }
    /// Whose view of the code it takes; empty for the host's.
    QString arch() const;
    void setArch(const QString& arch);
    /// Empty unless it runs.
    QString programName() const;
    /// Why it does not run, if that is known.
    const QString& trouble() const { return m_trouble; }

    /// `onResult` is not called if `receiver` is gone by then, or clangd is.
    void ask(TextFile& file, const QString& method, const QTextCursor& place, QObject* receiver,
             std::function<void(const QJsonValue&)> onResult);

    static QString pathOf(const QJsonValue& uri);

signals:
    void stateChanged();
    /// Both are about the text as it is now.
    void diagnosed(const fatline::gui::TextFile* file, const QJsonArray& diagnostics);
    void foundInactive(const fatline::gui::TextFile* file, const QJsonArray& ranges);

private:
    struct Served {
        int version = 0;
        bool hasChanged = false;
    };

    void prepare();
    void start();
    void stop(const QString& trouble = {});
    void followDeath();
    void receive(const QJsonObject& message);
    void send(QJsonObject message);
    void request(const QString& method, const QJsonObject& parameters, std::function<void(const QJsonValue&)> onResult);
    void notify(const QString& method, const QJsonObject& parameters);
    void announce(TextFile& file);
    void sendChanges();

    const ProjectDocument& m_document;
    std::map<TextFile*, Served> m_files;
    QStringList m_archs;
    std::optional<QString> m_chosenArch;
    std::optional<session::LanguageSetUp> m_setUp;
    std::shared_ptr<ByteQueue> m_input;
    bool m_isReady = false;
    QString m_trouble;
    std::map<int, std::function<void(const QJsonValue&)>> m_requests;
    int m_lastRequest = 0;
    int m_quickDeaths = 0;
    QElapsedTimer m_life;
    QTimer m_typingPause, m_planPause;
    Background m_preparing, m_running;
};

} // namespace fatline::gui
