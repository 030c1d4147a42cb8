#pragma once

#include "app/gui/models/builder.h"
#include "app/gui/models/connection.h"
#include "app/gui/models/fixer.h"
#include "app/gui/models/language_server.h"
#include "app/gui/models/preview.h"
#include "app/gui/models/problems_model.h"
#include "app/gui/models/recorded_build.h"
#include "app/gui/models/toolchains.h"
#include "app/gui/models/workbench.h"

namespace fatline::gui {

/// Everything that one window knows, wired together, without a widget.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    Connection connection;
    ProjectDocument document{connection.computer()};
    JobBoard board;
    Preview preview{document, board};
    Builder builder{document, board};
    ProblemsModel problems;
    Toolchains toolchains{connection.computer()};
    Workbench workbench{document};
    Fixer fixer{document};
    LanguageServer language{document};

    const session::Computer& computer() const { return connection.computer(); }

    /// In place of the project, which it closes.
    void openRecord(RecordedBuild build);
    void close();
    /// Null unless a record is open. The board has taken its run.
    const RecordedBuild* record() const { return m_record ? &*m_record : nullptr; }
    /// Whether a project or a record is open.
    bool hasJobs() const { return document.isOpen() || m_record; }
    /// Where relative paths start. A record's may not be on this computer.
    QString folder() const;
    QString absolutePath(const std::string& path) const;
    /// Catches up with changes to files other than the project's own.
    void refresh();

signals:
    /// A project, a record or nothing.
    void opened();
    /// One line for the status bar.
    void reported(const QString& line);

    void preferencesChanged();
    /// The last build, from before the project was opened.
    void recalled(const fatline::Plan& plan, const fatline::BuildResult& result);

    // What one panel asks of another.
    void locationWanted(const fatline::SourceLocation& location);
    /// One in the text as the last build saw it.
    void compiledLocationWanted(const fatline::SourceLocation& location);
    void referencesFound(const std::vector<fatline::SourceLocation>& places);
    void imagesWanted(const QString& path, const QString& arch);
    void jobsWanted();

private:
    void forget();
    void followDocument();
    void followPlan();
    void followBuild(const BuildResult& result);
    void followRemedies();
    void recallLastBuild();

    std::optional<RecordedBuild> m_record;
    Background m_recalling;
    Diagnostics m_ofLastBuild;
    bool m_saidItWaits = false;
};

} // namespace fatline::gui
