#include "core/cmake/permanent_lines.h"

#include "core/cmake/scripts.h"
#include "core/support/path.h"

namespace fatline::cmake {
namespace {

/// Not what is true of this computer only.
Strings portable(const Arguments& arguments, const TargetRules& rules) {
    std::set<Origin> supplied;
    for (const auto& [compiler, capability] : rules.supplied)
        for (const Arguments& list :
             {capability.compileArguments(nullptr), capability.deviceCompile, capability.headers, capability.link})
            for (const Argument& argument : list)
                supplied.insert(argument.origin);
    return arguments.where([&](const Argument& argument) { return !supplied.contains(argument.origin); }).texts();
}

/// `condition` is a generator expression without its end, such as "$<DEVICE_LINK:".
std::string optionText(const Strings& words, const std::string& condition, const std::string& sourceFolder) {
    std::string text = "SHELL:";
    for (const char c : shellLine(words))
        text += c == '>' ? "$<ANGLE-R>" : c == ';' ? "$<SEMICOLON>" : std::string(1, c);
    text = cmakeQuoted(condition + text + (condition.empty() ? "" : ">"));
    for (size_t at = 0; (at = text.find("\\$<", at)) != std::string::npos;)
        text.erase(at, 1);
    for (size_t at = 0; (at = text.find(sourceFolder + "/", at)) != std::string::npos;)
        text.replace(at, sourceFolder.size(), "${CMAKE_SOURCE_DIR}");
    return text;
}

/// One command's arguments for sides that differ; none if the compiler has no way to say it.
std::optional<Strings> forAllSides(const Forecast& forecast, const TargetRules& rules) {
    const Strings host = portable(forecast.added.whole, rules);
    std::vector<Strings> devices;
    for (const Arguments& device : forecast.added.devices)
        devices.push_back(portable(device, rules));
    const auto isEverywhere = [&](const std::string& word) {
        return llvm::all_of(devices, [&](const Strings& device) { return llvm::is_contained(device, word); });
    };
    Strings words;
    bool canBeSaid = true;
    const auto add = [&](const std::string& side, const std::string& word) {
        canBeSaid &= !forecast.usesNvcc && word.starts_with('-') && !word.starts_with("-X") && word != "-mllvm";
        llvm::append_values(words, "-Xarch_" + side, word);
    };
    for (const std::string& word : host)
        if (isEverywhere(word) || word.starts_with("-O"))
            words.push_back(word);
        else
            add("host", word);
    for (const auto& [device, arch] : llvm::zip_first(devices, forecast.archs))
        for (const std::string& word : device)
            if (!isEverywhere(word))
                add(toString(arch), word);
            else if (&device == &devices.front() && !llvm::is_contained(host, word))
                add("device", word);
    return canBeSaid ? std::optional(words) : std::nullopt;
}

/// They name it ${target}.
std::string linesOf(const ForeseenTarget& foreseen, const Setup& setup) {
    const Target& target = *foreseen.target;
    const TargetRules& rules = setup.rulesOf(target.name);
    const std::string& top = setup.place.sourceFolder;
    std::map<std::string, std::map<Strings, Strings>> sourcesByLanguage;
    std::set<std::string> lines;
    std::map<const Forecast*, std::optional<Strings>> known;
    for (const auto& [command, forecast] : foreseen.commands) {
        const auto [entry, isNew] = known.try_emplace(forecast.get());
        if (isNew)
            entry->second = forAllSides(*forecast, rules);
        const std::optional<Strings>& words = entry->second;
        const auto language = target.sources.find(command->source);
        if (!words)
            lines.insert("# " + msg("One command cannot give each side its own settings, so these need Fatline."));
        else if (language != target.sources.end())
            sourcesByLanguage[language->second][*words].push_back(command->source);
        else if (!words->empty())
            lines.insert("target_link_options(${target} PRIVATE " +
                         optionText(*words, firstAmong(command->words, "-dlink") ? "$<DEVICE_LINK:" : "", top) + ")");
    }
    for (const auto& [language, groups] : sourcesByLanguage)
        for (const auto& [words, sources] : groups) {
            if (words.empty())
                continue;
            if (groups.size() == 1) {
                lines.insert("target_compile_options(${target} PRIVATE " +
                             optionText(words, "$<$<COMPILE_LANGUAGE:" + language + ">:", top) + ")");
                continue;
            }
            std::string line = "set_property(SOURCE";
            for (const std::string& source : sources)
                line += " " + cmakeQuoted(pathBelow(top, source));
            lines.insert(line + " TARGET_DIRECTORY ${target} APPEND_STRING PROPERTY COMPILE_FLAGS " +
                         cmakeQuoted(" " + shellLine(words)) + ")");
        }
    if (rules.forcesArchs)
        for (const Definition& definition : archDefinitions(rules.archs, {}))
            if (llvm::StringRef property = definition.name;
                property.consume_front("CMAKE_") && sourcesByLanguage.contains(property.split('_').first.str()))
                lines.insert("set_property(TARGET ${target} PROPERTY " + property.str() + " " +
                             cmakeQuoted(definition.value) + ")");
    std::string text;
    for (const std::string& line : lines)
        text += "    " + line + "\n";
    return text;
}

bool isRead(const Definition& definition, const std::vector<ForeseenTarget>& targets) {
    const auto compiles = [&](std::string_view language, Model model) {
        return llvm::any_of(targets, [&](const ForeseenTarget& target) {
            return llvm::any_of(target.commands, [&](const auto& command) {
                const auto source = target.target->sources.find(command.first->source);
                return command.second->model == model && source != target.target->sources.end() &&
                       source->second == language;
            });
        });
    };
    if (definition.origin.name != "archs")
        return definition.origin.kind != Origin::Kind::Workaround;
    if (definition.name == "CMAKE_HIP_ARCHITECTURES")
        return compiles("HIP", Model::Hip);
    if (definition.name == "CMAKE_CUDA_ARCHITECTURES")
        return compiles("CUDA", Model::Cuda);
    return definition.name == "GPU_TARGETS" ? compiles("CXX", Model::Hip) : definition.name != "AMDGPU_TARGETS";
}

} // namespace

std::string permanentLines(const Setup& setup, const Definitions& definitions,
                           const std::vector<ForeseenTarget>& targets) {
    std::string variables;
    for (const Definition& definition : definitions)
        if (isRead(definition, targets))
            variables +=
                "set(" + definition.plainName() + " " + cmakeQuoted(definition.value) + " CACHE STRING \"\")\n";
    std::map<std::string, Strings> namesByLines;
    for (const ForeseenTarget& target : targets)
        if (const std::string lines = linesOf(target, setup); !lines.empty())
            namesByLines[lines].push_back(target.target->name);
    Strings parts;
    if (!variables.empty())
        parts.push_back("# " + msg("Before project(), in the top CMakeLists.txt:") + "\n" + variables);
    if (!namesByLines.empty())
        parts.push_back("# " + msg("At the end of the top CMakeLists.txt:") + "\n");
    for (const auto& [lines, names] : namesByLines)
        parts.back() += "foreach(target " + join(names, " ") + ")\n" + lines + "endforeach()\n";
    return join(parts, "\n");
}

} // namespace fatline::cmake
