#include "core/session/init.h"

#include "core/driver/nvcc/toolkit.h"
#include "core/import/project_text.h"
#include "core/project/examples.h"
#include "core/project/project.h"
#include "core/project/text_edit.h"
#include "core/session/init_survey.h"
#include "core/session/new_project.h"
#include "core/support/files.h"
#include "core/support/message.h"
#include "core/support/path.h"

namespace fatline::session {
namespace {

using Sources = std::vector<SurveyedSource>;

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
    return requested.empty() ? Strings{model == Model::OpenMp ? "host" : "native"} : archsNamed(requested);
}

/// A program for each `main`, each with all the files that have none; or a library.
std::map<std::string, Strings> targetsOf(const Sources& sources, const std::string& folder) {
    Strings mains;
    Strings shared;
    for (const SurveyedSource& source : sources)
        (source.definesMain ? mains : shared).push_back(source.path);
    TargetNames names;
    if (mains.size() <= 1) {
        llvm::append_range(shared, mains);
        llvm::sort(shared);
        return {{names.take(fileName(realPath(folder))), shared}};
    }
    std::map<std::string, Strings> targets;
    for (const std::string& main : mains) {
        const std::string name = names.take(llvm::StringRef(main).drop_back(extension(main).size()).lower());
        targets[name] = shared;
        targets[name].push_back(main);
    }
    return targets;
}

} // namespace

std::vector<Example> examples() {
    return {
        {"cmake-blur", msg("CMake: one kernel for AMD or NVIDIA, with a generated header, tests and an install rule")},
        {"hip-heat", msg("HIP: heat flow for three AMD targets, with device code in a static library")},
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
        if (holdsSomethingElse(path, file.text))
            return inTheWay(path);
        if (!isTaken(path))
            missing[path] = file.text;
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
    if (request.model.empty() && survey->models.size() > 1) {
        Diagnostic& warning = draft.diagnostics.emplace_back(makeWarning(
            "model-guessed",
            msg("the sources have code for several models (%1), and '%2' is a guess",
                llvm::join(llvm::map_range(survey->models, [](Model each) { return llvm::StringRef(name(each)); }),
                           ", "),
                draft.model)));
        warning.fix = msg("Change 'model' if another is meant, and add the macro that selects it to 'defines'.");
    }
    draft.text = versionLine() + "\n[settings]\n" + settingLine("model", draft.model);
    if (!archs->empty())
        draft.text += settingLine("archs", *archs);
    // CUDA code that exists was nearly always written for nvcc.
    if (*model == Model::Cuda && !findNvccs(discover({}).sdks, {}).empty())
        draft.text += settingLine("toolchain", std::string("nvcc"));
    if (!survey->includeDirs.empty())
        draft.text += settingLine("include_dirs", survey->includeDirs);
    if (survey->needsMathLibrary)
        draft.text += settingLine("libraries", Strings{"m"});
    for (const auto& [target, paths] : targetsOf(sources, folder)) {
        draft.targets.push_back(target);
        draft.text += "\n" + tomlHeader({"targets", target}) + "\n";
        if (llvm::none_of(sources, std::mem_fn(&SurveyedSource::definesMain)))
            draft.text += settingLine(
                "type", std::string(name(*model == Model::Standalone ? TargetType::Device : TargetType::Static)));
        draft.text += settingLine("sources", patternsFor(paths, folder));
    }
    draft.text += "\n[profiles.debug]\n" + settingLine("opt", std::string("0")) + settingLine("debug", true);
    if (const Diagnostics errors = errorsOfDraft(draft.text, folder); !errors.empty())
        return makeError(errors.front().code, errors.front().message);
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
