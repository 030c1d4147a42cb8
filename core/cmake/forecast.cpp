#include "core/cmake/forecast.h"

#include "core/driver/side_compile.h"
#include "core/launcher/ruled_plan.h"
#include "core/plan/compile/compile_template.h"
#include "core/project/layers.h"
#include "core/shortcuts/parts/parts.h"
#include "core/shortcuts/split.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/BinaryFormat/ELF.h>

namespace fatline::cmake {
namespace {

const std::string objectName = objectPlaceholder + ".o";

std::string emptyObject() {
    using namespace llvm::ELF;
    const Elf64_Ehdr header{.e_ident = {0x7f, 'E', 'L', 'F', ELFCLASS64, ELFDATA2LSB, EV_CURRENT},
                            .e_type = ET_REL,
                            .e_machine = EM_X86_64,
                            .e_version = EV_CURRENT,
                            .e_ehsize = sizeof(Elf64_Ehdr),
                            .e_shentsize = sizeof(Elf64_Shdr)};
    return {reinterpret_cast<const char*>(&header), sizeof header};
}

/// As the command spells it.
const std::string& sourceWordOf(const BuildCommand& compile) {
    for (const std::string& word : llvm::reverse(compile.words))
        if (compile.source.ends_with(word) && word.size() >= fileName(compile.source).size())
            return word;
    return compile.source;
}

/// A compiler passes these on unread, so targets that differ only in them need one question.
bool isPlainDefinition(llvm::StringRef word) {
    return word.consume_front("-D") && word.contains('=') && !word.starts_with(rulesMacro) &&
           llvm::all_of(word, [](char c) { return llvm::isAlnum(c) || c == '_' || c == '='; });
}

std::string macroPlaceholder(size_t number) {
    return "FATLINE_MACRO_" + std::to_string(number) + "_";
}

/// `names` are the real ones of the stand-ins.
Forecast forecastOf(const RuledCommand& ruled, Result<RuledPlan> planned, const FileNames& names, bool splits,
                    const TargetRules& rules) {
    Forecast forecast{.compiler = ruled.base()[0].value,
                      .model = ruled.model(),
                      .usesNvcc = ruled.usesNvcc(),
                      .hasRdc = ruled.hasRdc(),
                      .archs = ruled.archs()};
    if (!planned) {
        forecast.diagnostics = {planned.error()};
        return forecast;
    }
    CommandPlan& plan = planned->plan;
    if (!ruled.source().empty() && !plan.target.settings.archs.empty())
        forecast.archs = plan.target.settings.archIds();
    forecast.added = ruled.addedFor(forecast.archs);
    forecast.diagnostics = std::move(planned->diagnostics);
    if (planned->passedThrough && ruled.model() != Model::Host) {
        Diagnostic& note = forecast.diagnostics.emplace_back(*planned->passedThrough);
        note.message = msg("a GPU command runs as it is, without the cache, because %1", note.message);
        if (!note.notes.empty())
            note.severity = Severity::Warning;
    }
    const bool isSplit = !plan.jobs.empty();
    forecast.steps = splits ? withSplitCompiles(std::move(plan.jobs)) : std::move(plan.jobs);
    const bool hasParts = splits && Layers(rules.tablePointers()).flag("incremental").value;
    forecast.steps = withParts(std::move(forecast.steps), [&](const Job&) { return hasParts; }, forecast.diagnostics);
    if (plan.last)
        forecast.steps.push_back(std::move(*plan.last));
    FileNames made;
    for (const WantedFile& file : plan.files)
        made[file.made] = file.path;
    renameFiles(forecast.steps, made);
    renameFiles(forecast.steps, names);
    for (Job& step : forecast.steps)
        step.predicted = isSplit;
    return forecast;
}

} // namespace

Forecaster::Forecaster(std::string scratchFolder, bool tracesOrigins, std::stop_token stop)
    : m_scratchFolder(std::move(scratchFolder)), m_tracesOrigins(tracesOrigins), m_stop(std::move(stop)) {}

std::string Forecaster::newFolder() {
    std::string folder = joinPath(m_scratchFolder, std::to_string(++m_folders));
    std::ignore = makeFolders(WorkFolders(folder).temporaries);
    return folder;
}

Strings Forecaster::withoutFiles(const BuildCommand& compile) {
    const std::string& source = sourceWordOf(compile);
    const std::string object = valueAfter(compile.words, "-o");
    Strings words;
    size_t macros = 0;
    for (const std::string& word : compile.words)
        if (isPlainDefinition(word))
            words.push_back("-D" + macroPlaceholder(macros++));
        else if (word == source)
            words.push_back(namePlaceholder + extension(source));
        else if (word.starts_with(object))
            words.push_back(objectName + word.substr(object.size()));
        else if (!word.starts_with("-D" + std::string(rulesMacro)))
            words.push_back(word);
    return words;
}

Forecast Forecaster::ofCompile(const BuildCommand& compile, const TargetRules& rules) {
    const std::string folder = newFolder();
    const WorkFolders folders(folder);
    const std::string name = namePlaceholder + extension(compile.source);
    std::ignore = writeFileAtomically(joinPath(folder, name), {});
    Strings words = withoutFiles(compile);
    for (std::string& word : words)
        if (word == name || word.starts_with(objectName))
            word = joinPath(folder, word);
    const RuledCommand ruled(words, rules, {compile.folder, folders.temporaries, compile.source}, m_stop);
    Forecast forecast = forecastOf(ruled, planRuledCommand(ruled, folders, {compile.folder, m_tracesOrigins}, m_stop),
                                   {{joinPath(folder, name), sourcePlaceholder},
                                    {joinPath(folder, objectName), objectName},
                                    {folders.jobs, workPlaceholder}},
                                   splitsCompiles, rules);
    renameFiles(forecast.steps, {{name, namePlaceholder}});
    return forecast;
}

Steps Forecaster::stepsFor(const BuildCommand& compile, const Forecast& forecast) {
    const std::string object = valueAfter(compile.words, "-o");
    Steps steps =
        filledIn(forecast.steps, {.source = sourceWordOf(compile), .workFolder = object + ".jobs", .object = object});
    FileNames macros;
    for (const std::string& word : llvm::make_filter_range(compile.words, isPlainDefinition))
        macros.try_emplace(macroPlaceholder(macros.size()), word.substr(2));
    renameFiles(steps, macros);
    // The one that came from the stand-in's path is new each time.
    if (!firstAmong(compile.words, "-cuid=*"))
        for (Job& step : steps)
            setUnitId(step, digestOfFields({compile.source, object}).substr(0, 16));
    return steps;
}

Forecast Forecaster::ofLink(const BuildCommand& link, const TargetRules& rules,
                            const std::function<bool(const std::string&)>& isMade,
                            std::vector<std::pair<Model, TargetId>> images) {
    const std::string folder = newFolder();
    const WorkFolders folders(folder);
    const std::string output = valueAfter(link.words, "-o");
    Strings words = link.words;
    FileNames names{{folders.jobs, output + ".jobs"}};
    std::map<std::string, std::string> standIns;
    Strings inputs;
    for (std::string& word : words) {
        const std::string path = link.whole(word);
        if (word != output && !isMade(path))
            continue;
        const auto [standIn, isNew] =
            standIns.try_emplace(word, joinPath(folder, std::to_string(standIns.size()) + "/" + fileName(word)));
        if (isNew && word != output)
            inputs.push_back(word);
        // Without device code the link is one job whatever its inputs are.
        if (images.empty() && word != output)
            continue;
        names[standIn->second] = word;
        std::ignore = writeFileAtomically(standIn->second, word.ends_with(".a") ? "!<arch>\n" : emptyObject());
        word = standIn->second;
    }
    const RuledCommand ruled(words, rules, {link.folder, folders.temporaries}, m_stop);
    Forecast forecast = forecastOf(
        ruled,
        planRuledCommand(ruled, folders, {link.folder, m_tracesOrigins, std::move(images), !ruled.linksDeviceCode()},
                         m_stop),
        names, splitsCompiles, rules);
    if (!forecast.steps.empty())
        llvm::append_range(forecast.steps.back().inputs, inputs);
    return forecast;
}

} // namespace fatline::cmake
