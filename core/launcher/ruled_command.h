#pragma once

#include "core/driver/toolchain.h"
#include "core/launcher/target_rules.h"
#include "core/launcher/user_command.h"

namespace fatline {

/// A command that CMake made, and what its target's settings add to it.
class RuledCommand {
public:
    struct Place {
        std::string folder;          ///< where it runs
        std::string temporaryFolder; ///< for a wrapper that is asked
        std::string source;          ///< the one that file tables are to match, if the command names a stand-in
    };

    /// It keeps a reference to the rules.
    RuledCommand(Strings words, const TargetRules& rules, Place place, std::stop_token stop);

    /// What CMake wrote, with the GPUs that the rules give it. It is a compiler's own command, unless `obstacle` is
    /// set.
    const Arguments& base() const { return m_base; }
    /// Why it cannot be made into jobs.
    const std::optional<Diagnostic>& obstacle() const { return m_obstacle; }

    const std::string& source() const { return m_source; }
    Model model() const { return m_model; }
    bool usesNvcc() const { return m_usesNvcc; }
    bool hasRdc() const { return m_hasRdc; }
    bool linksDeviceCode() const;
    /// Those that its words name.
    const std::vector<TargetId>& archs() const { return m_archs; }

    /// What goes behind base().
    struct Added {
        Arguments whole;                ///< the host's, if there are `devices`
        std::vector<Arguments> devices; ///< for each arch; empty if one command serves all sides
        Diagnostics diagnostics;
    };
    Added addedFor(const std::vector<TargetId>& archs) const;

    /// base() and these, without the options that nvcc would take amiss to get twice.
    Arguments with(const Arguments& added) const;

private:
    void classify(const Strings& words);
    Strings withChosenArchs(const Strings& words);
    void adopt(const Strings& words);
    TargetSettings settingsFor(const std::vector<TargetId>& archs) const;
    Toolchain toolchain(bool needsTraits) const;

    const TargetRules& m_rules;
    Place m_place;
    std::stop_token m_stop;
    Strings m_words;
    Arguments m_base;
    Arguments m_archArguments;
    std::optional<Diagnostic> m_obstacle;
    std::string m_source;
    Model m_model = Model::Host;
    std::vector<TargetId> m_archs;
    bool m_usesNvcc = false;
    bool m_compiles = false;
    bool m_isC = false;
    bool m_hasRdc = false;
};

} // namespace fatline
