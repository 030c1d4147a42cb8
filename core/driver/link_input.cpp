#include "core/driver/link_input.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>

#include <map>

namespace fatline {

namespace {

using Form = DeviceCode::Form;

void addRuntimes(const LinkInput& input, std::set<Offload>& runtimes) {
    if (input.kind != LinkInput::Kind::SharedLibrary)
        for (const DeviceCode& unit : input.code)
            for (const TargetId& arch : unit.archs)
                if (unit.form != Form::Bare)
                    runtimes.insert({unit.model, arch.vendor});
}

/// An argument that several parts have, for the same reason, stays in one of them.
Arguments eachFromOnePart(std::span<const LinkagePart> parts, Arguments Linkage::* list,
                          bool (*prefersLast)(const Argument&)) {
    const auto keyOf = [](const Argument& argument) { return std::tie(argument.origin.location, argument.value); };
    std::map<decltype(keyOf(std::declval<const Argument&>())), const LinkagePart*> keepers;
    for (const LinkagePart& part : parts)
        for (const Argument& argument : part.linkage->*list)
            if (const auto [keeper, isNew] = keepers.try_emplace(keyOf(argument), &part);
                !isNew && prefersLast(argument))
                keeper->second = &part;
    Arguments kept;
    for (const LinkagePart& part : parts)
        kept.add((part.linkage->*list).where([&](const Argument& each) { return keepers.at(keyOf(each)) == &part; }));
    return kept;
}

} // namespace

bool LinkInput::holds(Form form) const {
    return llvm::any_of(code, [&](const DeviceCode& unit) { return unit.form == form; });
}

bool LinkInput::holdsRelocatableCode() const {
    return holds(Form::ClassicRdc) || holds(Form::NewRdc);
}

void Linkage::addInput(LinkInput input) {
    addRuntimes(input, runtimes);
    std::erase_if(inputs, [&](const LinkInput& earlier) { return earlier.path == input.path; });
    inputs.push_back(std::move(input));
}

Linkage combined(std::span<const LinkagePart> parts) {
    Linkage all{.libraries = eachFromOnePart(parts, &Linkage::libraries,
                                             [](const Argument& each) { return each.value.starts_with("-l"); }),
                .flags = eachFromOnePart(parts, &Linkage::flags, [](const Argument&) { return false; })};
    llvm::DenseSet<llvm::StringRef> paths;
    for (const auto& [linkage, use] : llvm::reverse(parts)) {
        for (const LinkInput& input : llvm::reverse(linkage->inputs))
            if (paths.insert(input.path).second) {
                addRuntimes(all.inputs.emplace_back(input), all.runtimes);
                if (use && !input.target.empty())
                    all.inputs.back().origin = *use;
            }
        all.runtimes.insert(linkage->runtimes.begin(), linkage->runtimes.end());
        all.needsCxx |= linkage->needsCxx;
    }
    std::ranges::reverse(all.inputs);
    return all;
}

bool Linkage::holds(Form form, std::optional<Model> model) const {
    return llvm::any_of(inputs, [&](const LinkInput& input) {
        return llvm::any_of(
            input.code, [&](const DeviceCode& unit) { return unit.form == form && (!model || unit.model == model); });
    });
}

std::vector<TargetId> archsOf(const LinkInputs& inputs) {
    // What is still to be linked decides. Finished libraries are often built for many more GPUs than a program.
    std::map<int, std::set<TargetId>> byRank;
    for (const LinkInput& input : inputs)
        for (const DeviceCode& unit : input.code)
            if (input.kind != LinkInput::Kind::SharedLibrary) {
                const bool isForeignLibrary = input.kind == LinkInput::Kind::Archive && input.target.empty();
                const int rank = unit.form != Form::Final ? 0 : isForeignLibrary ? 2 : 1;
                byRank[rank].insert(unit.archs.begin(), unit.archs.end());
            }
    std::vector<TargetId> archs;
    if (byRank.empty())
        return archs;
    const std::set<TargetId>& all = byRank.begin()->second;
    for (const TargetId& id : all)
        if (llvm::none_of(all, [&](const TargetId& other) { return other != id && canLinkInto(id, other); }))
            archs.push_back(id);
    return archs;
}

} // namespace fatline
