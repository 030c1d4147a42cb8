#pragma once

#include "core/graph/plan.h"

#include <functional>

namespace fatline::session {

/// Follows a program's standard error to tell, afterwards, whether it used a GPU and why not.
class OffloadReport {
public:
    using Sink = std::function<void(std::string_view)>;

    /// `passOn` gets all but the launch lines that Fatline itself asked the OpenMP runtime for.
    OffloadReport(bool hidesLaunches, Sink passOn) : m_hidesLaunches(hidesLaunches), m_passOn(std::move(passOn)) {}

    void read(std::string_view text);
    void finish();

    /// `program` is the path of the target's output.
    Diagnostics conclude(const std::string& program, const std::function<std::vector<TargetId>()>& nativeGpus,
                         bool failed) const;

private:
    bool m_hidesLaunches;
    Sink m_passOn;
    std::string m_pendingLine;
    size_t m_launches = 0;
};

} // namespace fatline::session
