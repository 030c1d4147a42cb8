#include "core/session/init.h"

#include "core/gpu/catalogue.h"
#include "core/project/examples.h"
#include "core/project/glob.h"
#include "core/project/resolve.h"
#include "core/project/text_edit.h"
#include "core/session/init_survey.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

#include <llvm/Support/FileSystem.h>

#include <set>

namespace fatline::session {
namespace {

using Sources = std::vector<SurveyedSource>;

bool isTaken(const std::string& path) {
    return llvm::sys::fs::exists(path) || llvm::sys::fs::is_symlink_file(path);
}

Diagnostic inTheWay(const std::string& path) {
    Diagnostic error = makeError("file-exists", msg("'%1' exists already, so nothing was written", path));
    error.fix = msg("Choose an empty folder, or move that file away.");
    return error;
}

Result<Model> chooseModel(const std::string& requested, const SourceSurvey& survey) {
    if (const std::optional<Model> model = parseModel(llvm::StringRef(requested).lower()))
        return *model;
    if (!requested.empty()) {
        Diagnostic error = makeError("invalid-value", msg("'%1' is not a value of '%2'", requested, "model"));
        error.fix = msg("Choose one of: %1.", join(findSetting("model")->choices));
        return error;
    }
    std::map<Model, std::string> witnesses;
    for (const SurveyedSource& source : survey.sources)
        if (source.model != Model::Host)
            witnesses.emplace(source.model, std::string(name(source.model)) + " (" + source.path + ")");
    if (witnesses.size() <= 1)
        return witnesses.empty() ? survey.modelOfHeaders : witnesses.begin()->first;
    Diagnostic error = makeError("missing-model", msg("the sources use several models: %1",
                                                      llvm::join(llvm::make_second_range(witnesses), ", ")));
    error.fix = msg("Choose one with --model. The sources of the others are then left out.");
    return error;
}

Result<Strings> chooseArchs(const Strings& requested, Model model) {
    if (model == Model::Host)
        return Strings();
    Strings archs;
    for (const std::string& text : split(join(requested, ","), ',')) {
        const Result<TargetId> gpu = findGpu(text);
        if (!gpu && text != "native")
            return gpu.error();
        archs.push_back(gpu ? toString(*gpu) : text);
    }
    return archs.empty() ? Strings{model == Model::OpenMp ? "host" : "native"} : archs;
}

/// One glob for the files of a folder and suffix, where it would match just those.
Strings patternsFor(const Strings& paths, const std::string& folder) {
    std::map<std::string, Strings> groups;
    for (const std::string& path : paths)
        groups[joinPath(parentPath(path), "*" + extension(path))].push_back(path);
    Strings patterns;
    for (const auto& [glob, members] : groups)
        llvm::append_range(patterns,
                           members.size() > 1 && Glob(glob).expand(folder).files == members ? Strings{glob} : members);
    return patterns;
}

/// A program for each `main`, each with all the files that have none; or a library.
std::map<std::string, Strings> targetsOf(const Sources& sources, const std::string& folder) {
    Strings mains;
    Strings shared;
    for (const SurveyedSource& source : sources)
        (source.definesMain ? mains : shared).push_back(source.path);
    const auto nameFrom = [](const std::string& text) { return safeFileName(text).substr(0, 64); };
    if (mains.size() <= 1) {
        llvm::append_range(shared, mains);
        llvm::sort(shared);
        return {{nameFrom(fileName(realPath(folder))), shared}};
    }
    std::map<std::string, Strings> targets;
    for (const std::string& main : mains) {
        const std::string base =
            llvm::StringRef(nameFrom(main.substr(0, main.size() - extension(main).size()))).lower();
        std::string name = base;
        for (int number = 2; targets.contains(name); ++number)
            name = base + "-" + std::to_string(number);
        targets[name] = shared;
        targets[name].push_back(main);
    }
    return targets;
}

std::string line(std::string_view key, const SettingValue& value) {
    constexpr size_t longestLine = 100;
    std::string text = tomlValue(value);
    if (const auto* items = std::get_if<Strings>(&value); items && text.size() > longestLine) {
        text = "[\n";
        for (const std::string& item : *items)
            text += "    " + tomlValue(item) + ",\n";
        text += "]";
    }
    return std::string(key) + " = " + text + "\n";
}

/// Whatever `fatline check` would refuse, apart from `native`, which may be meant for another computer.
Status checkDraft(const std::string& text, const std::string& folder) {
    ParsedProject parsed = readProject(folder, text);
    if (!hasErrors(parsed.diagnostics))
        parsed.diagnostics = resolve(parsed.project, {}).diagnostics;
    for (const Diagnostic& problem : parsed.diagnostics)
        if (problem.severity == Severity::Error && problem.code != "no-native-gpu")
            return makeError(problem.code, problem.message);
    return {};
}

} // namespace

std::vector<Example> examples() {
    return {{"hip-heat", msg("HIP: heat flow for three AMD targets, with device code in a static library")},
            {"cuda-histogram", msg("CUDA: a histogram in shared memory, for A100 and H100")},
            {"openmp-jacobi", msg("OpenMP: one Jacobi solver for an AMD and an NVIDIA GPU")},
            {"openmp-host", msg("OpenMP: counts primes on the CPU plugin, so it runs without a GPU")}};
}

Result<Strings> writeExample(std::string_view name, const std::string& folder) {
    Strings names;
    for (const Example& example : examples())
        names.push_back(example.name);
    if (!llvm::is_contained(names, name)) {
        Diagnostic error = makeError("unknown-example", msg("there is no example '%1'", name));
        error.fix = msg("Choose one of: %1.", join(names));
        return error;
    }

    Strings paths;
    std::map<std::string, std::string_view> missing;
    for (const EmbeddedFile& file : bundledExamples()) {
        if (!file.path.starts_with(std::string(name) + "/"))
            continue;
        const std::string path = joinPath(folder, paths.emplace_back(file.path.substr(name.size() + 1)));
        if (!isTaken(path))
            missing[path] = file.text;
        else if (const Result<std::string> present = readFile(path); !present || *present != file.text)
            return inTheWay(path);
    }
    for (const auto& [path, text] : missing)
        if (const Status written = writeFileAtomically(path, text); !written)
            return written.error();
    return paths;
}

Result<DraftProject> draftProject(const InitRequest& request) {
    const std::string folder = absolutePath(request.folder);
    const Result<SourceSurvey> survey = surveySources(folder);
    if (!survey)
        return survey.error();
    if (survey->sources.empty()) {
        Diagnostic error = makeError("no-sources", msg("there are no HIP, CUDA, C or C++ sources in '%1'", folder));
        error.fix = msg("Start from an example: fatline init --example hip-heat");
        return error;
    }
    const Result<Model> model = chooseModel(request.model, *survey);
    const Result<Strings> archs = model ? chooseArchs(request.archs, *model) : model.error();
    if (!archs)
        return archs.error();

    Sources sources = survey->sources;
    if (llvm::any_of(sources, [&](const SurveyedSource& source) { return source.model == *model; }))
        std::erase_if(sources, [&](const SurveyedSource& source) {
            return source.model != *model && source.model != Model::Host;
        });

    DraftProject draft{"", std::string(name(*model)), *archs, {}, sources.size()};
    draft.text = "version = " + std::to_string(projectFileVersion) + "\n\n[settings]\n" + line("model", draft.model);
    if (!archs->empty())
        draft.text += line("archs", *archs);
    if (!survey->includeDirs.empty())
        draft.text += line("include_dirs", survey->includeDirs);
    if (survey->needsMathLibrary)
        draft.text += line("libraries", Strings{"m"});
    for (const auto& [target, paths] : targetsOf(sources, folder)) {
        draft.targets.push_back(target);
        draft.text += "\n" + tomlHeader({"targets", target}) + "\n";
        if (llvm::none_of(sources, std::mem_fn(&SurveyedSource::definesMain)))
            draft.text +=
                line("type", std::string(name(*model == Model::Standalone ? TargetType::Device : TargetType::Static)));
        draft.text += line("sources", patternsFor(paths, folder));
    }
    draft.text += "\n[profiles.debug]\n" + line("opt", std::string("0")) + line("debug", true);
    if (const Status valid = checkDraft(draft.text, folder); !valid)
        return valid.error();
    return draft;
}

Result<DraftProject> initProject(const InitRequest& request) {
    const std::string path = joinPath(request.folder, projectFileName);
    if (isTaken(path))
        return inTheWay(path);
    Result<DraftProject> draft = draftProject(request);
    if (draft)
        if (const Status written = writeFileAtomically(path, draft->text); !written)
            return written.error();
    return draft;
}

} // namespace fatline::session
