#pragma once

#include "core/plan/target_context.h"

namespace fatline {

/// Whether the user chose the code-generation level, by `codegen_opt` or by an argument.
bool overridesCodegen(const DeviceLinkSettings& link);

/// Whether the user has set any of it.
bool isWritten(const DeviceLinkSettings& link);

/// What the device linker itself receives for the target's arch at that index. Arguments that its vendor's linker would
/// reject are left out, each with a note.
Arguments deviceLinkerArguments(TargetContext& context, size_t arch, bool linksBitcode, const SourcedList& more = {});

/// The index of an arch whose device-link settings are not those of its vendor's first.
std::optional<size_t> archLinkedUnlikeFirst(const TargetSettings& target, Vendor vendor);

// For a tool that links all archs of a vendor with the same arguments. Both report archs that disagree.

/// The index of the vendor's first arch, if it has one.
std::optional<size_t> checkLinkedAlike(TargetContext& context, Vendor vendor);
Arguments commonLinkerArguments(TargetContext& context, Vendor vendor);

/// Each argument with `option` before it.
Arguments passedThrough(const std::string& option, const Arguments& arguments);

/// -Xoffload-linker for this vendor only. Without the triple, the wrapper takes the text before a '=' for one.
std::string offloadLinkerOption(const TargetContext& context, Vendor vendor);

/// The driver's arguments that make clang-linker-wrapper link these vendors' archs as their settings say.
Arguments wrapperArguments(TargetContext& context, const std::set<Vendor>& vendors, bool hasOpenMp);

/// The same by the settings of one arch, for a wrapper that leaves LTO to the linker.
Arguments wrapperArgumentsFor(TargetContext& context, size_t arch);

/// What the user wrote for a link, to go behind a command that CMake made.
Arguments addedLinkArguments(TargetContext& context, bool linksDeviceCode, bool linksHostCode);

/// Warns of each of `offload_linker_args` that is in no device link's command.
Diagnostics unreachedLinkerArguments(const Plan& plan);

} // namespace fatline
