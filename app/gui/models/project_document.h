#pragma once

#include "app/gui/models/text_file.h"
#include "core/session/opening.h"
#include "core/session/session.h"

namespace fatline::gui {

/// The project as it is at one moment, saved or not, for work on another thread.
struct ProjectSnapshot {
    session::Computer computer;
    session::ProjectRequest request; ///< it runs nothing but what the person has trusted or typed

    template <auto Operation>
    auto ask(auto&&... more) const {
        return computer.ask<Operation>(request, std::forward<decltype(more)>(more)...);
    }

    bool plansLike(const ProjectSnapshot& other) const;
};

/// The open project. Its text is the only state: the form reads it and edits it, so one undo history serves both.
class ProjectDocument : public QObject {
    Q_OBJECT

public:
    explicit ProjectDocument(const session::Computer& computer) : m_computer(computer) {}

    Status open(const QString& folder);
    void close();

    bool isOpen() const { return m_file != nullptr; }
    const session::Computer& computer() const { return m_computer; }
    const QString& folder() const { return m_folder; }
    /// The folder, with its computer if that is another.
    QString address() const;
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
    /// Makes the edit, and gives the tables of one GPU another name, as one step to undo.
    Status editAndRename(const SettingEdit& edit, const std::vector<Strings>& tables, const std::string& name);
    /// Whether they would change nothing.
    bool hasAlready(const std::vector<SettingEdit>& edits) const;

signals:
    /// Also when it has been closed.
    void opened();
    void changed();

private:
    ParsedProject parse(const std::string& text) const;
    void reparse();
    void readLocalText();
    void startFrom(const std::string& text);
    void followText();
    void trustOwnEdits();
    Status replaceText(const Result<std::string>& text, bool extendsLastStep = false);

    const session::Computer& m_computer;
    QString m_folder;
    std::shared_ptr<TextFile> m_file;
    std::string m_text;
    session::LocalText m_localText;
    Strings m_starts; ///< see ProjectRequest::startingTexts
    ParsedProject m_parsed;
    Selection m_selection;
    std::optional<SettingEdit> m_typing; ///< without its value
    Background m_reading;
    PathWatch m_localWatch{[this] { readLocalText(); }, PathWatch::Report::AlsoAtStart};
};

} // namespace fatline::gui
