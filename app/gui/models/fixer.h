#pragma once

#include "app/gui/models/background.h"
#include "app/gui/models/project_document.h"
#include "core/session/fix.h"

namespace fatline::gui {

/// Searches for remedies after a build has failed.
class Fixer : public QObject {
    Q_OBJECT

public:
    explicit Fixer(ProjectDocument& document) : m_document(document) {}

    void start();
    /// Also forgets what was found.
    void stop();
    /// All that worked, as one step to undo.
    Status apply();

    bool isSearching() const { return m_search.isBusy(); }
    /// Null unless a search has ended, and the settings are still those that it began with.
    const Remedies* found() const;

signals:
    void changed();

private:
    ProjectDocument& m_document;
    std::optional<Remedies> m_found;
    Background m_search;
};

} // namespace fatline::gui
