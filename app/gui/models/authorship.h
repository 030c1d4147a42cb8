#pragma once

#include "core/session/trust.h"

namespace fatline::gui {

/// Tells what the person wrote into the project file here, which needs no trust, from what came from the disk.
class Authorship {
public:
    /// The text came from elsewhere, or what was the person's own in it has been stored as trusted.
    void startFrom(const std::string& text);
    /// Call it after each change, since undoing can lead back to an earlier start.
    void follow(const std::string& text);

    /// The risks in the request's text, but for settings that had an untrusted value in any of those starts. It may
    /// look for the installed compilers.
    Risks ownRisks(const session::ProjectRequest& request, std::stop_token stop = {}) const;

private:
    Strings m_starts; ///< the one that the text descends from is last
};

} // namespace fatline::gui
