#pragma once

#include "core/driver/link_input.h"
#include "core/plan/target_context.h"

namespace fatline {

enum class LinkKind { Executable, SharedLibrary, Partial };

/// The parts of a link's driver command that are the same whichever way its device code is linked.
class LinkCommand {
public:
    /// For some inputs, the name that the driver gets in place of the real one.
    using StandIns = FileNames;

    LinkCommand(TargetContext& context, const Linkage& linkage, LinkKind kind, std::string output);

    TargetContext& context;
    const Linkage& linkage;
    const std::string output;
    const LinkKind kind;
    LinkInputs inputs;
    Arguments runtime; ///< beside that of the toolchain's SDKs

    bool isLinkedWhole(const LinkInput& input) const;
    Strings inputPaths(const std::function<bool(const LinkInput&)>& isWanted) const;

    /// The indices of the target's archs that code in this model is linked for.
    std::vector<size_t> archsOf(Model model) const;
    Arguments archArgumentsOf(Model model, const std::vector<size_t>& archs) const;

    /// An input without a stand-in goes past the driver, straight to the linker, so it need not exist yet.
    Arguments arguments(const Arguments& offload, const StandIns& standIns = {}) const;

    Result<Steps> read(const Expansion& expansion, const StandIns& standIns = {}) const;
    void name(Steps& steps) const;

    /// Adds the steps to the target. If one was not recognised, it adds the driver's command with `offload` as one job.
    void add(Result<Steps> steps, Arguments offload) const;

private:
    Arguments leadingArguments() const;
    Arguments inputArguments(const StandIns& standIns) const;
    Arguments runtimeArguments() const;

    bool m_hasNoObject = false;
    bool m_hasNoDeviceObject = false;
};

} // namespace fatline
