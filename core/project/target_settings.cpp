#include "core/project/target_settings.h"

#include "core/project/settings.h"

namespace fatline {

// The enumerators are in the order of their setting's choices.

std::string_view name(Model model) {
    return findSetting("model")->choices.at(static_cast<size_t>(model));
}

std::string_view name(TargetType type) {
    return findSetting("type")->choices.at(static_cast<size_t>(type));
}

std::string_view name(Driver driver) {
    return findSetting("driver")->choices.at(static_cast<size_t>(driver));
}

std::optional<Model> parseModel(std::string_view text) {
    return choiceAs<Model>("model", text);
}

bool canBuild(Model model, Vendor vendor) {
    switch (model) {
    case Model::Hip: return vendor == Vendor::Amd;
    case Model::Cuda: return vendor == Vendor::Nvidia;
    case Model::Standalone: return vendor != Vendor::Cpu;
    case Model::OpenMp: return true;
    case Model::Host: break;
    }
    return false;
}

std::vector<TargetId> TargetSettings::archIds() const {
    std::vector<TargetId> ids;
    for (const auto& arch : archs)
        ids.push_back(arch.value);
    return ids;
}

char linkLevel(std::string_view opt) {
    if (opt == "g")
        return '1';
    return opt.empty() || opt == "s" || opt == "z" ? '2' : opt.front();
}

} // namespace fatline
