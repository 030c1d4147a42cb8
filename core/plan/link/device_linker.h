#pragma once

#include "core/plan/target_context.h"

namespace fatline {

/// The level that a link has for an `opt` value: s and z are 2, and g is 1.
char linkLevel(std::string_view opt);

/// Whether the user chose the code-generation level, by `codegen_opt` or by an argument.
bool overridesCodegen(const DeviceLinkSettings& link);

/// What the device linker itself receives for the target's arch at that index. Arguments that its vendor's linker would
/// reject are left out, each with a note.
Arguments deviceLinkerArguments(TargetContext& context, size_t arch, bool linksBitcode, const SourcedList& more = {});

/// For a tool that links several archs of one vendor with the same arguments. Reports archs that disagree.
Arguments commonLinkerArguments(TargetContext& context, const std::vector<size_t>& archs);

/// Each argument with `option` before it.
Arguments passedThrough(const std::string& option, const Arguments& arguments);

/// -Xoffload-linker for this vendor only. Without the triple, the wrapper takes the text before a '=' for one.
std::string offloadLinkerOption(const TargetContext& context, Vendor vendor);

/// The driver's arguments that make clang-linker-wrapper link these vendors' archs as their settings say.
Arguments wrapperArguments(TargetContext& context, const std::set<Vendor>& vendors, bool hasOpenMp);

/// Warns of each of `offload_linker_args` that is in no device link's command.
Diagnostics unreachedLinkerArguments(const Plan& plan);

} // namespace fatline
