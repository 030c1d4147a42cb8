#include "core/driver/sides.h"

#include "core/support/message.h"

namespace fatline {
namespace {

bool compilesForHost(const Job& step) {
    return step.arch.empty() && step.parent.empty() && step.stage <= Stage::Assemble;
}

/// Each behind those that make its inputs, and otherwise as given.
std::optional<Steps> inOrder(Steps waiting, const std::string& source, const std::string& output) {
    std::set<std::string> available{source};
    const auto isReady = [&](const Job& step) {
        return step.parent.empty() &&
               llvm::all_of(step.inputs, [&](const std::string& input) { return available.contains(input); });
    };
    Steps steps;
    while (!waiting.empty()) {
        const auto next = llvm::find_if(waiting, isReady);
        if (next == waiting.end())
            return std::nullopt;
        const std::string id = next->id;
        available.insert(next->outputs.begin(), next->outputs.end());
        const auto isPart = [&](const Job& step) { return step.id == id || step.parent == id; };
        llvm::copy_if(waiting, std::back_inserter(steps), isPart);
        std::erase_if(waiting, isPart);
    }
    return available.contains(output) ? std::optional(steps) : std::nullopt;
}

} // namespace

Result<Steps> mergedSides(const Steps& host, const std::vector<DeviceSide>& devices, const std::string& source,
                          const std::string& output) {
    Steps all;
    Steps shared;
    for (const DeviceSide& device : devices)
        for (const Job& step : device.steps)
            if (step.arch == device.arch && step.parent.empty())
                all.push_back(step);
            else if (&device == &devices.front() &&
                     (!step.parent.empty() || (step.arch.empty() && !compilesForHost(step))))
                shared.push_back(step);
    llvm::append_range(all, shared);
    llvm::copy_if(host, std::back_inserter(all), compilesForHost);
    if (std::optional<Steps> ordered = inOrder(std::move(all), source, output))
        return std::move(*ordered);
    return makeNote(std::string(unknownStepCode), msg("the host's and the devices' flags lead to different steps"));
}

Diagnostic cannotSplitCompile(std::string reason) {
    Diagnostic error =
        makeError("cannot-split-compile", msg("one driver command cannot give each side its own settings"));
    error.notes = {{std::move(reason)}};
    error.fix = msg("Remove the flag that adds or changes the step, or give the host and all archs the same settings.");
    return error;
}

} // namespace fatline
