#pragma once

#include "app/gui/models/builder.h"
#include "app/gui/models/preview.h"
#include "app/gui/models/problems_model.h"
#include "core/session/doctor.h"

namespace fatline::gui {

/// What `doctor` found, kept for the toolchains page and the GPU picker.
class Toolchains : public QObject {
    Q_OBJECT

public:
    void refresh();
    /// Searches unless it has. The first search compiles probes, so it waits until someone wants the answer.
    void need();
    /// None until the first search has ended.
    const std::optional<session::DoctorReport>& report() const { return m_report; }

    /// Why `compiler` (a name or a path; empty: any) cannot build that; none if it can, or if that is not known.
    std::optional<QString> obstacle(const std::string& compiler, Model model, const std::string& processor) const;

signals:
    void changed();

private:
    std::optional<session::DoctorReport> m_report;
    Background m_work;
};

/// Everything that one window knows, wired together, without a widget.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    ProjectDocument document;
    JobBoard board;
    Preview preview{document, board};
    Builder builder{document, board};
    ProblemsModel problems;
    Toolchains toolchains;

    /// Catches up with changes to files other than the project's own.
    void refresh();

signals:
    // What one panel asks of another.
    void locationWanted(const fatline::SourceLocation& location);
    void imagesWanted(const QString& path, const QString& arch);
    void jobsWanted();
};

} // namespace fatline::gui
