#include "core/plan/link_input.h"

#include <llvm/ADT/STLExtras.h>

#include <map>

namespace fatline {

namespace {

using Form = DeviceCode::Form;

} // namespace

bool LinkInput::holds(Form form) const {
    return llvm::any_of(code, [&](const DeviceCode& unit) { return unit.form == form; });
}

bool LinkInput::holdsRelocatableCode() const {
    return holds(Form::ClassicRdc) || holds(Form::NewRdc);
}

void Linkage::addInput(LinkInput input) {
    if (input.kind != LinkInput::Kind::SharedLibrary)
        for (const DeviceCode& unit : input.code)
            for (const TargetId& arch : unit.archs)
                if (unit.form != Form::Bare)
                    runtimes.insert({unit.model, arch.vendor});
    std::erase_if(inputs, [&](const LinkInput& earlier) { return earlier.path == input.path; });
    inputs.push_back(std::move(input));
}

void Linkage::add(const Linkage& more) {
    for (const LinkInput& input : more.inputs)
        addInput(input);
    libraries.add(more.libraries);
    flags.addNew(more.flags);
    runtimes.insert(more.runtimes.begin(), more.runtimes.end());
    needsCxx |= more.needsCxx;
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

std::string asOperand(const std::string& path) {
    return path.starts_with('-') || path.starts_with('@') ? "./" + path : path;
}

} // namespace fatline
