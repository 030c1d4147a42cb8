#pragma once

#include "app/gui/models/background.h"
#include "core/session/computer.h"
#include "core/session/doctor.h"

#include <QObject>

namespace fatline::gui {

/// What `doctor` found, kept for the toolchains page and the GPU picker.
class Toolchains : public QObject {
    Q_OBJECT

public:
    explicit Toolchains(const session::Computer& computer) : m_computer(computer) {}

    const session::Computer& computer() const { return m_computer; }
    /// The window has moved to another computer.
    void followMove();
    void refresh();
    /// Searches unless it has. The first search compiles probes, so it waits until someone wants the answer.
    void need();
    /// None until the first search has ended.
    const std::optional<session::DoctorReport>& report() const { return m_report; }

    /// The places that the user has added to the search.
    const Strings& addedPaths() const { return m_addedPaths; }
    bool hasNoGpu() const { return m_report && m_report->nativeGpus.empty(); }

    /// Why `compiler` (a name or a path; empty: any) cannot build that model (none: any) for it; none if it can, or if
    /// that is not known.
    std::optional<QString> obstacle(const std::string& compiler, std::optional<Model> model,
                                    const std::string& processor) const;

signals:
    void changed();

private:
    const session::Computer& m_computer;
    std::optional<session::DoctorReport> m_report;
    Strings m_addedPaths;
    Background m_work;
};

} // namespace fatline::gui
