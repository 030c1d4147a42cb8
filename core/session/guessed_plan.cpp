#include "core/session/guessed_plan.h"

namespace fatline::session {
namespace {

bool buildAlike(const Plan& first, const Plan& second) {
    return first.diagnostics == second.diagnostics &&
           std::ranges::equal(first.graph.jobs(), second.graph.jobs(),
                              [](const Job& a, const Job& b) { return a.id == b.id && a.command == b.command; });
}

} // namespace

GuessedPlan::GuessedPlan(const Plan& guess, const ProjectRequest& request, std::stop_token stop)
    : m_onStop(stop, [this] { m_giveUp.request_stop(); }),
      m_real(std::async(std::launch::async, [this, &guess, request, stop] {
          Plan real = plan(request, Detail::Commands, stop);
          m_isRight = buildAlike(guess, real);
          if (!m_isRight)
              m_giveUp.request_stop();
          return real;
      })) {}

bool GuessedPlan::isRight() const {
    m_real.wait();
    return m_isRight;
}

} // namespace fatline::session
