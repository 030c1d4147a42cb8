#include "app/gui/models/path_watch.h"

#include "core/session/files.h"

namespace fatline::gui {

void PathWatch::watch(const session::Computer& computer, Strings paths) {
    if (std::exchange(m_paths, std::move(paths)) == m_paths)
        return;
    m_state.clear();
    if (m_paths.empty())
        return m_work.drop();
    m_work.run([this, computer, watched = m_paths](const Background::Link& link) {
        const auto onState = [&](const std::string& state) {
            link.post([this, state] {
                const std::string before = std::exchange(m_state, state);
                if (before != state && (!before.empty() || m_report == Report::AlsoAtStart))
                    m_onChange();
            });
        };
        std::ignore = computer.ask<&session::watchPaths>(watched, onState, link.stop());
    });
}

} // namespace fatline::gui
