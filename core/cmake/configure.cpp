#include "core/cmake/configure.h"

#include "core/cmake/folder_state.h"
#include "core/cmake/messages.h"
#include "core/cmake/scripts.h"
#include "core/options/option.h"
#include "core/process/environment.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/Support/Regex.h>

namespace fatline::cmake {
namespace {

using importing::CMakeFolder;

const std::string includeVariable = "CMAKE_PROJECT_INCLUDE_BEFORE";

/// CMake reads it only into an empty cache, or empties the cache when it changes.
bool choosesTools(llvm::StringRef name) {
    return name.starts_with("CMAKE_") &&
           (name.ends_with("_COMPILER") || isAmong(name, "CMAKE_TOOLCHAIN_FILE CMAKE_GENERATOR"));
}

std::string digestOf(const Definitions& definitions, Strings fields) {
    for (const Definition& definition : definitions)
        llvm::append_values(fields, definition.name, definition.value);
    return digestOfFields(fields);
}

Diagnostic wrongFolder(std::string message, const Setup& setup) {
    Diagnostic error =
        makeError("cmake-wrong-folder", std::move(message), setup.layers().text("build_dir").origin.location);
    error.explanation = msg("Fatline has left it as it is.");
    error.fix = msg("Name another folder in 'build_dir', or remove it to let Fatline make one.");
    return error;
}

class Configurer {
public:
    Configurer(Setup& setup, const ConfigureOptions& options, std::stop_token stop)
        : m_setup(setup), m_place(setup.place), m_options(options), m_stop(std::move(stop)) {}

    Configured run() {
        const Status done = bringUpToDate();
        if (!done && !hasErrors(m_result.diagnostics))
            m_result.diagnostics.push_back(done.error());
        m_result.ok = bool(done);
        m_result.generation = m_state.generation;
        if (!m_options.isForBuild)
            m_result.lock.reset();
        return std::move(m_result);
    }

private:
    Status bringUpToDate() {
        if (Status usable = look(); !usable)
            return usable;
        if (m_startsAfresh || m_state.wasMadeByFatline)
            m_supplies = suppliesFor(m_setup, m_stop);
        m_result.diagnostics = m_supplies.diagnostics;
        if (hasErrors(m_result.diagnostics))
            return m_result.diagnostics.front();
        for (auto& [target, rules] : m_setup.rules)
            rules.supplied = m_supplies.arguments;
        const LauncherFiles files(m_setup);
        if (m_options.isForBuild || !isCurrent(files)) {
            if (m_options.folderIsUnsaved)
                return makeError("save-to-configure",
                                 msg("'%1' is configured once you save the project file", m_place.buildFolder));
            Result<FileLock> lock = FileLock::acquire(m_place.ownFile("lock"), m_stop, m_options.onWait);
            if (!lock)
                return lock.error();
            m_result.lock.emplace(std::move(*lock));
            if (Status usable = look(); !usable)
                return usable;
            if (Status generated = isCurrent(files) ? Status() : generate(files); !generated)
                return generated;
        }
        m_result.definitions = m_supplies.definitions;
        llvm::append_range(m_result.definitions, chosen());
        llvm::append_range(m_result.diagnostics, m_state.warnings);
        noteKeptCompiler();
        return {};
    }

    void readCache() {
        Result<CMakeFolder> folder = CMakeFolder::open(m_place.buildFolder);
        m_result.folder = folder ? std::optional(std::move(*folder)) : std::nullopt;
    }

    /// Its cache is what a first try of Fatline's left behind, and nobody has got further since.
    bool holdsOnlyFailure() const {
        return m_state.wasMadeByFatline && !m_state.hasEverSucceeded &&
               !isFile(joinPath(m_place.buildFolder, "cmake_install.cmake"));
    }

    Status look() {
        m_state = FolderState::of(m_place);
        readCache();
        const std::optional<CMakeFolder>& folder = m_result.folder;
        m_startsAfresh = !folder || m_options.isFresh || holdsOnlyFailure();
        m_program = folder && !m_place.isOwn && isFile(folder->cached("CMAKE_COMMAND"))
                        ? folder->cached("CMAKE_COMMAND")
                        : findProgram("cmake").value_or("");
        if (m_program.empty()) {
            Diagnostic error = makeError("cmake-not-found", msg("this is a CMake project, and cmake was not found"));
            error.fix = msg("Install CMake 3.19 or later, or load its module, so that PATH leads to it.");
            return error;
        }
        if (!folder)
            return {};
        const std::string source = folder->cached("CMAKE_HOME_DIRECTORY");
        const bool isOfOtherSource = !source.empty() && realPath(source) != m_place.sourceFolder;
        const std::string madeIn = folder->cached("CMAKE_CACHEFILE_DIR");
        const bool hasMoved = !madeIn.empty() && realPath(madeIn) != m_place.buildFolder;
        if (m_place.isOwn) {
            m_startsAfresh |= isOfOtherSource || hasMoved || !m_state.wasMadeByFatline;
        } else if (isOfOtherSource || (hasMoved && !m_startsAfresh)) {
            m_result.folder.reset();
            return wrongFolder(
                isOfOtherSource
                    ? msg("'%1' is a build folder of other sources, those in '%2'", m_place.buildFolder, source)
                    : msg("'%1' was configured in '%2', and has been moved or copied", m_place.buildFolder, madeIn),
                m_setup);
        }
        return {};
    }

    Definitions chosen() const {
        Definitions definitions = chosenDefinitions(m_setup, m_state.habits);
        // The flags that Fatline supplies end in the user's.
        for (Definition& definition : definitions)
            if (const auto supplied =
                    std::ranges::find(m_supplies.definitions, definition.plainName(), &Definition::name);
                supplied != m_supplies.definitions.end())
                definition.value = supplied->value;
        return definitions;
    }

    std::string presetDigest() const {
        Strings fields;
        if (const std::optional<Preset>& preset = m_place.preset) {
            fields = {preset->name, preset->generator};
            for (const auto& [name, value] : preset->variables)
                llvm::append_values(fields, name, value);
            llvm::transform(presetFiles(m_place.sourceFolder), std::back_inserter(fields), stampText);
        }
        return digestOfFields(fields);
    }

    std::string compilersDigest() const {
        Definitions definitions = m_supplies.definitions;
        llvm::copy_if(chosen(), std::back_inserter(definitions),
                      [](const Definition& each) { return choosesTools(each.plainName()); });
        return digestOf(definitions, {m_program, m_place.preset ? presetDigest() : "", m_supplies.hipLibrary,
                                      m_supplies.hipVersion});
    }

    bool mustStartAfresh() const {
        const Definitions definitions = chosen();
        const auto isGone = [&](const FolderState::Replaced& earlier) {
            return std::ranges::find(definitions, earlier.name, &Definition::plainName) == definitions.end();
        };
        // A variable leaves traces in others, so only an empty cache forgets it.
        return m_startsAfresh ||
               (m_place.isOwn && (m_state.compilers != compilersDigest() || llvm::any_of(m_state.replaced, isGone)));
    }

    bool isCurrent(const LauncherFiles& files) const {
        if (mustStartAfresh() || m_state.definitions != digestOf(chosen(), {presetDigest()}) ||
            !isFile(files.scriptPath()) ||
            (m_options.isForBuild && (m_state.script != fatline::digestOf(files.script()) || !files.areWritten())))
            return false;
        const CMakeFolder& folder = *m_result.folder;
        const std::string index = folder.replyFile("index");
        // It touches a file if a glob with CONFIGURE_DEPENDS now finds other files.
        if (const std::string globs = joinPath(folder.path(), "CMakeFiles/VerifyGlobs.cmake"); isFile(globs))
            std::ignore = runProcess({{m_program, "-P", globs}}, {m_stop});
        Strings inputs = folder.inputFiles();
        inputs.push_back(joinPath(folder.path(), importing::cmakeCacheName));
        const int64_t written = stampOf(index).modified;
        const auto isUnchanged = [&](const std::string& file) {
            return isFile(file) && stampOf(file).changed <= written;
        };
        return !index.empty() && fileName(index) == m_state.generation && llvm::all_of(inputs, isUnchanged) &&
               stampOf(joinPath(folder.path(), "CMakeFiles/cmake.verify_globs")).modified <= written;
    }

    Status generate(const LauncherFiles& files) {
        const std::string cachePath = joinPath(m_place.buildFolder, importing::cmakeCacheName);
        const bool isKept = !m_place.isOwn && m_result.folder && !holdsOnlyFailure();
        const Result<std::string> cacheBefore = readFile(cachePath);
        const FolderState stateBefore = m_state;
        m_startsAfresh = mustStartAfresh();
        if (Status allowed = refuseOtherTools(); !allowed)
            return allowed;
        if (Status prepared = prepare(files); !prepared)
            return prepared;
        Result<ProcessResult> run = runCMake(files);
        if (run && !run->stopped && learnHabits(run->output))
            run = runCMake(files);
        Diagnostics messages = run ? messagesIn(run->output, m_setup) : Diagnostics();
        if (run && run->succeeded() && m_result.folder)
            return conclude(files, std::move(messages));

        if (isKept && cacheBefore) {
            std::ignore = writeFileAtomically(cachePath, *cacheBefore);
            m_state = stateBefore;
            m_state.definitions.clear();
            std::ignore = m_state.keep(m_place);
        }
        if (!run || run->stopped)
            return run ? makeError("stopped", msg("stopped")) : run.error();
        llvm::append_range(m_result.diagnostics, messages);
        return failureOf("cmake-error", msg("CMake could not configure '%1'", m_place.buildFolder), run->output);
    }

    /// CMake would empty the cache without asking.
    Status refuseOtherTools() const {
        for (const Definition& definition : m_startsAfresh ? Definitions() : chosen())
            if (const std::string cached = m_result.folder->cached(definition.plainName());
                choosesTools(definition.plainName()) && !cached.empty() && cached != definition.value &&
                cached != findProgram(definition.value)) {
                Diagnostic error = wrongFolder(msg("'%1' was configured with %2=%3, which CMake cannot change",
                                                   m_place.buildFolder, definition.plainName(), cached),
                                               m_setup);
                error.location = definition.origin.location;
                error.fix =
                    msg("Run 'fatline configure --fresh' to empty its cache, or name another folder in 'build_dir'.");
                return error;
            }
        return {};
    }

    Status prepare(const LauncherFiles& files) {
        if (m_startsAfresh) {
            if (!m_result.folder && listFolder(m_place.buildFolder).size() <= 1)
                std::ignore = writeFileAtomically(joinPath(m_place.buildFolder, ".gitignore"), "*\n");
            std::ignore = removeFile(joinPath(m_place.buildFolder, importing::cmakeCacheName));
            m_result.folder.reset();
            m_state = {.wasMadeByFatline = true, .habits = m_options.isFresh ? Habits() : m_state.habits};
        }
        m_state.definitions.clear();
        Status status = m_state.keep(m_place);
        if (status)
            status = importing::askForReplies(m_place.buildFolder);
        if (status && (m_options.isForBuild || m_startsAfresh || !isFile(files.scriptPath())))
            status = files.write();
        if (status && !m_supplies.hipLibrary.empty() && m_startsAfresh)
            status = writeHipPackage(m_place.ownFile("rocm"), m_supplies.hipLibrary, m_supplies.hipVersion);
        return status;
    }

    Strings firstArguments(const Definitions& definitions) const {
        Strings arguments;
        if (const auto named = std::ranges::find(definitions, "CMAKE_GENERATOR", &Definition::plainName);
            named != definitions.end())
            arguments = {"-G", named->value};
        else if ((!m_place.preset || m_place.preset->generator.empty()) &&
                 environmentVariable("CMAKE_GENERATOR").empty() && findProgram("ninja"))
            arguments = {"-G", "Ninja"};
        for (const Definition& definition : m_supplies.definitions)
            arguments.push_back("-D" + definition.name + "=" + definition.value);
        return arguments;
    }

    /// What is no longer set gets its earlier value back.
    Strings changingArguments(const Definitions& definitions) {
        Strings arguments;
        std::erase_if(m_state.replaced, [&](const FolderState::Replaced& earlier) {
            const bool isGone =
                std::ranges::find(definitions, earlier.name, &Definition::plainName) == definitions.end();
            if (isGone)
                arguments.push_back(earlier.wasSet ? "-D" + earlier.name + "=" + earlier.value : "-U" + earlier.name);
            return isGone;
        });
        const std::optional<CMakeFolder>& folder = m_result.folder;
        for (const Definition& definition : definitions) {
            const std::string name = definition.plainName();
            if (std::ranges::find(m_state.replaced, name, &FolderState::Replaced::name) == m_state.replaced.end())
                m_state.replaced.push_back({name, folder && folder->has(name), folder ? folder->cached(name) : ""});
            if (name != "CMAKE_GENERATOR")
                arguments.push_back("-D" + (name == includeVariable ? "FATLINE_EARLIER_INCLUDE" : definition.name) +
                                    "=" + definition.value);
        }
        return arguments;
    }

    Result<ProcessResult> runCMake(const LauncherFiles& files) {
        const Definitions definitions = chosen();
        const std::optional<Preset>& preset = m_place.preset;
        Command command{{m_program, "-S", m_place.sourceFolder, "-B", m_place.buildFolder, "--no-warn-unused-cli"},
                        m_place.sourceFolder};
        Strings& arguments = command.arguments;
        if (preset)
            arguments.push_back("--preset=" + preset->name);
        if (!m_result.folder)
            llvm::append_range(arguments, firstArguments(definitions));
        const std::string earlier = preset && preset->variables.contains(includeVariable)
                                        ? preset->variables.at(includeVariable)
                                    : m_result.folder ? m_result.folder->cached(includeVariable)
                                                      : "";
        if (!earlier.empty() && fileName(earlier) != fileName(files.scriptPath()))
            arguments.push_back("-DFATLINE_EARLIER_INCLUDE:INTERNAL=" + earlier);
        llvm::append_range(arguments, changingArguments(definitions));
        llvm::append_values(arguments, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
                            "-D" + includeVariable + ":INTERNAL=" + files.scriptPath());
        if (Status kept = m_state.keep(m_place); !kept)
            return kept.error();

        std::string errors;
        const auto onOutput = [&](Stream stream, std::string_view text) {
            if (stream == Stream::Error)
                errors += text;
            if (m_options.onOutput)
                m_options.onOutput(text);
        };
        onOutput(Stream::Output, shellLine(arguments) + "\n");
        // Kokkos asks its nvcc_wrapper, which knows no other way to be told.
        if (const std::string toolkit = m_setup.layers().text("cuda_path").value; !toolkit.empty())
            command.environment["CUDA_ROOT"] = joinPath(m_setup.project.folder, toolkit);
        Result<ProcessResult> result = runProcess(command, {m_stop, onOutput});
        if (result)
            result->output = std::move(errors);
        readCache();
        return result;
    }

    /// True if there is more to tell CMake now.
    bool learnHabits(const std::string& output) {
        static const llvm::Regex asksForCudaArch("[^_A-Z]CUDA_ARCH[^_A-Z].*sm_");
        const std::string before = digestOf(chosen(), {});
        const std::optional<CMakeFolder>& folder = m_result.folder;
        m_state.habits.buildsKokkos |= folder && !folder->cached("Kokkos_SOURCE_DIR").empty();
        m_state.habits.asksForCudaArch |= asksForCudaArch.match(output);
        return digestOf(chosen(), {}) != before;
    }

    Status conclude(const LauncherFiles& files, Diagnostics warnings) {
        const Result<std::string> script = readFile(files.scriptPath());
        if (!script)
            return script.error();
        if (*script == files.script())
            files.removeOthers();
        if (std::exchange(m_startsAfresh, false))
            m_state.compilers = compilersDigest();
        m_state.hasEverSucceeded = true;
        m_state.definitions = digestOf(chosen(), {presetDigest()});
        m_state.script = fatline::digestOf(*script);
        m_state.generation = fileName(m_result.folder->replyFile("index"));
        m_state.warnings = std::move(warnings);
        return m_state.keep(m_place);
    }

    void noteKeptCompiler() {
        for (const char* key :
             {"toolchain", "host_compiler", "hip_path", "device_lib_path", "cuda_path", "openmp_path"})
            if (const SourcedText setting = m_setup.layers().text(key);
                !setting.value.empty() && (!m_state.wasMadeByFatline || m_state.compilers != compilersDigest())) {
                Diagnostic& warning = m_result.diagnostics.emplace_back(
                    makeWarning("cmake-keeps-compilers",
                                msg("'%1' does not count: '%2' keeps the compilers that it was configured with", key,
                                    m_place.buildFolder),
                                setting.origin.location));
                warning.fix =
                    msg("Run 'fatline configure --fresh' to empty its cache, or name another folder in 'build_dir'.");
            }
    }

    Setup& m_setup;
    const Place& m_place;
    const ConfigureOptions& m_options;
    std::stop_token m_stop;
    FolderState m_state;
    Supplies m_supplies;
    std::string m_program;
    bool m_startsAfresh = false;
    Configured m_result;
};

} // namespace

bool Configured::settingsAreWrong() const {
    return std::ranges::find(diagnostics, "cmake-wrong-folder", &Diagnostic::code) != diagnostics.end();
}

Command Configured::command(const Setup& setup, const std::string& program, const Strings& arguments) const {
    Command command{{findProgram(program, {parentPath(folder->cached("CMAKE_COMMAND"))}).value_or(program)},
                    folder->path()};
    llvm::append_range(command.arguments, arguments);
    if (setup.place.preset)
        command.environment = setup.place.preset->environment;
    return command;
}

Configured configure(Setup& setup, const ConfigureOptions& options, std::stop_token stop) {
    return Configurer(setup, options, std::move(stop)).run();
}

bool isConfigured(const Place& place) {
    return FolderState::of(place).hasEverSucceeded;
}

} // namespace fatline::cmake
