#include "core/plan/link/link_jobs.h"

#include "core/plan/link/classic_link.h"
#include "core/plan/link/device_linker.h"
#include "core/plan/link/nvcc_link.h"
#include "core/plan/link/relabel.h"
#include "core/shortcuts/wrapper_split.h"

namespace fatline {
namespace {

using Form = DeviceCode::Form;

Result<Steps> linkSteps(const LinkCommand& link, const Arguments& offload,
                        const std::vector<WrapperInput>& wrapperInputs) {
    const auto read = [&](const Expansion& expansion) {
        Result<Steps> steps = link.read(expansion);
        if (steps && !wrapperInputs.empty() && steps->back().tool != wrapperTool)
            steps = runsWhole(msg("a device link without clang-linker-wrapper"));
        if (steps) {
            link.name(*steps);
            const TargetContext& context = link.context;
            const auto deviceInputs = context.isPlain
                                          ? std::nullopt
                                          : splitWrapperLink(*steps, link.inputs, context.expander, context.workFolder);
            addWrapperSteps(*steps, deviceInputs.value_or(wrapperInputs), context.expander, context.workFolder);
        }
        return steps;
    };
    return link.context.makeSteps(link.arguments(offload), read);
}

void addWrapperLink(LinkCommand& link) {
    link.inputs = relabelInputs(link.context, link.inputs);
    std::vector<WrapperInput> wrapperInputs;
    std::set<Vendor> vendors;
    for (const LinkInput& input : link.inputs)
        for (const auto& [model, arch] : wrapperInputs.emplace_back(wrapperInputOf(input)).images)
            vendors.insert(arch.vendor);

    const bool hasOpenMp = link.linkage.holds(Form::NewRdc, Model::OpenMp);
    Arguments offload;
    offload.add({"--offload-link"}, byFatline(msg("the inputs hold device code from the new driver")));
    if (hasOpenMp)
        offload.add(link.archArgumentsOf(Model::OpenMp, link.archsOf(Model::OpenMp)));
    Arguments tuned = offload;
    tuned.add(wrapperArguments(link.context, vendors, hasOpenMp));
    if (const size_t count = link.context.settings.archs.size(); count > 1)
        tuned.add({"-Xlinker", "--wrapper-jobs=" + std::to_string(count)},
                  workaround("parallel-device-links", msg("the wrapper would link one arch after another")));
    link.add(linkSteps(link, tuned, wrapperInputs), offload);
}

} // namespace

Strings planLink(TargetContext& context, const Linkage& linkage, LinkKind kind, const std::string& output) {
    LinkCommand link(context, linkage, kind, output);
    Strings whole = link.inputPaths(
        [&](const LinkInput& input) { return input.kind == LinkInput::Kind::Object || link.isLinkedWhole(input); });
    if (linkage.holds(Form::ClassicRdc, Model::Cuda))
        addNvccDeviceLink(link);
    if (context.usesNvcc())
        addNvccHostLink(link);
    else if (linkage.holds(Form::NewRdc))
        addWrapperLink(link);
    else if (linkage.holds(Form::ClassicRdc, Model::Hip))
        addClassicHipLink(link);
    else
        link.add(linkSteps(link, {}, {}), {});
    return whole;
}

} // namespace fatline
