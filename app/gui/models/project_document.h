#pragma once

#include "app/gui/models/authorship.h"
#include "app/gui/models/text_file.h"

namespace fatline::gui {

/// The project as it is at one moment, saved or not, for work on another thread.
class ProjectSnapshot {
public:
    ProjectSnapshot(session::ProjectRequest request, Authorship authorship)
        : m_request(std::move(request)), m_authorship(std::move(authorship)) {}

    /// One that runs nothing but what the person has trusted or typed. Making it can take a moment.
    session::ProjectRequest request(std::stop_token stop = {}) const;
    bool plansLike(const ProjectSnapshot& other) const;

private:
    session::ProjectRequest m_request;
    Authorship m_authorship;
};

/// The open project. Its text is the only state: the form reads it and edits it, so one undo history serves both.
class ProjectDocument : public QObject {
    Q_OBJECT

public:
    Status open(const QString& folder);
    void close();

    bool isOpen() const { return m_file != nullptr; }
    const QString& folder() const { return m_folder; }
    const std::shared_ptr<TextFile>& file() const { return m_file; }

    const Project& project() const { return m_parsed.project; }
    const Diagnostics& diagnostics() const { return m_parsed.diagnostics; }

    const Selection& selection() const { return m_selection; }
    void select(const Selection& selection);

    ProjectSnapshot snapshot() const;

    Status edit(const std::vector<SettingEdit>& edits);
    /// Makes the edit unless it would add an error. Typing in one field is one step to undo.
    Status editIfValid(const SettingEdit& edit, bool isTyping = false);
    Status addTable(const Strings& table);
    Status removeTable(const Strings& table);

    /// Reads the files again, for the local one may have changed.
    void reparse();

signals:
    /// Also when it has been closed.
    void opened();
    void changed();

private:
    void followText();
    void trustOwnEdits();
    Status replaceText(const Result<std::string>& text, bool extendsLastStep = false);

    QString m_folder;
    std::shared_ptr<TextFile> m_file;
    std::string m_text;
    Authorship m_authorship;
    ParsedProject m_parsed;
    Selection m_selection;
    std::optional<SettingEdit> m_typing; ///< without its value
};

} // namespace fatline::gui
