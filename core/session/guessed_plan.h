#pragma once

// The first use of a compiler probes it, which takes about as long as compiling one file and nearly always changes
// nothing. So a build begins with the plan that assumes so, and no result of it counts until the probes agree.

#include "core/session/session.h"

#include <future>

namespace fatline::session {

class GuessedPlan {
public:
    /// Begins to make the real plan, on another thread. `guess` must outlive this.
    GuessedPlan(const Plan& guess, const ProjectRequest& request, std::stop_token stop);

    /// Stops when `stop` does, or when the guess proves wrong.
    std::stop_token whileRight() const { return m_giveUp.get_token(); }

    /// These wait for the real plan.
    bool isRight() const;
    const Plan& real() const { return m_real.get(); }

private:
    std::stop_source m_giveUp;
    std::stop_callback<std::function<void()>> m_onStop;
    bool m_isRight = false;
    std::shared_future<Plan> m_real;
};

} // namespace fatline::session
