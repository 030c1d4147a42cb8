#include "core/export/formats.h"
#include "core/export/recipe.h"

namespace fatline {

std::string shellScript(const Plan& plan, const std::vector<Job>& jobs) {
    std::string text =
        "#!/bin/sh\n" + heading(plan) + "\n# Beside the sources it builds those, even if they have moved.\n";
    text += "CDPATH='' cd -- \"$(dirname -- \"$0\")\" && [ -f " + shellQuoted("./" + landmark(plan)) + " ] || cd " +
            shellQuoted(plan.folder) + " || exit\n";
    size_t number = 0;
    for (const Job& job : jobs) {
        const std::string progress = "[" + std::to_string(++number) + "/" + std::to_string(jobs.size()) + "] ";
        text += "\nprintf '%s\\n' " + shellQuoted(progress + caption(job)) + "\n" + recipe(job) + " || exit\n";
    }
    return text;
}

} // namespace fatline
