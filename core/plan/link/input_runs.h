#pragma once

#include "core/plan/link/link_command.h"

namespace fatline {

/// Stand-ins for the inputs that the classic driver unbundles. The driver treats all objects alike and prints slowly,
/// so it is asked about one object for each run of the project's own, and its answer is repeated for the others.
class InputRuns {
public:
    InputRuns(const LinkCommand& link, const std::function<bool(const LinkInput&)>& isUnbundled);

    /// Each input has one. Only the first of a run is a file.
    const LinkCommand::StandIns& standIns() const { return m_standIns; }

    Arguments withFirstsOnly(const Arguments& arguments) const;
    /// What the driver would have said of all the inputs.
    Expansion repeated(const Expansion& expansion) const;

private:
    std::string m_temporaryFolder;
    LinkCommand::StandIns m_standIns;
    std::map<std::string, size_t> m_lengths; ///< by the first stand-in
};

} // namespace fatline
