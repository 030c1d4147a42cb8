#include "app/gui/models/authorship.h"

namespace fatline::gui {

void Authorship::startFrom(const std::string& text) {
    std::erase(m_starts, text);
    m_starts.push_back(text);
}

void Authorship::follow(const std::string& text) {
    if (llvm::is_contained(m_starts, text))
        startFrom(text);
}

Risks Authorship::ownRisks(const session::ProjectRequest& request, std::stop_token stop) const {
    if (m_starts.empty() || request.unsavedText == m_starts.back())
        return {};
    Risks own = risksOf(readProject(request.folder, request.unsavedText).project, stop);
    for (auto start = m_starts.rbegin(); start != m_starts.rend() && !own.empty(); ++start) {
        const ParsedProject parsed = readProject(request.folder, *start);
        // An error can hide risks, and whoever mends it has not written them.
        if (start == m_starts.rbegin() && hasErrors(parsed.diagnostics))
            return {};
        // By setting, since a stranger's value with one letter changed is still the stranger's.
        for (const Risk& foreign : session::trustOf(request, parsed.project, stop).untrusted)
            std::erase_if(own, [&](const Risk& risk) { return risk.setting == foreign.setting; });
    }
    return own;
}

} // namespace fatline::gui
