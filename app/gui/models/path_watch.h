#pragma once

#include "app/gui/models/background.h"
#include "core/session/computer.h"

namespace fatline::gui {

/// Notices when files or folders change, on any computer.
class PathWatch {
public:
    /// With AlsoAtStart, nothing is missed that changed between reading a file and watching it.
    enum class Report { Changes, AlsoAtStart };

    PathWatch(std::function<void()> onChange, Report report) : m_onChange(std::move(onChange)), m_report(report) {}

    /// In place of those before.
    void watch(const session::Computer& computer, Strings paths);

private:
    std::function<void()> m_onChange;
    Report m_report;
    Strings m_paths;
    std::string m_state;
    Background m_work;
};

} // namespace fatline::gui
