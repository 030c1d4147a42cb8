#include "tests/fuzz/parsers.h"

#include "core/build/observe/dependency_file.h"
#include "core/build/record/build_record.h"
#include "core/build/record/record_file.h"
#include "core/diagnostics/explain.h"
#include "core/diagnostics/merge.h"
#include "core/diagnostics/tool_output.h"
#include "core/driver/clang/driver_script.h"
#include "core/driver/clang/steps.h"
#include "core/import/importer.h"
#include "core/launcher/dependency_rule.h"
#include "core/project/resolve.h"
#include "core/project/text_edit.h"
#include "core/project/toml_tree.h"
#include "core/remote/protocol.h"
#include "core/session/wire_forms.h"
#include "core/support/files.h"
#include "core/support/json.h"
#include "core/support/path.h"
#include "core/trust/harmless_flags.h"

#include <llvm/Support/Program.h>

#include <set>

namespace fatline::test {
namespace {

using llvm::StringRef;

void require(bool holds, const std::string& promise) {
    if (!holds)
        throw std::logic_error("broken promise: " + promise);
}

/// With the files that the samples name.
const std::string& projectFolder() {
    static const TemporaryFolder folder = [] {
        TemporaryFolder made = std::move(*TemporaryFolder::create());
        for (const char* name : {"a.hip", "b.cu", "c.c", "d.cpp", "e.o", "lib/twice.hip", "src/main.hip", "src/io.cpp"})
            std::ignore = writeFileAtomically(joinPath(made.path(), name), "");
        std::ignore = writeFileAtomically(joinPath(made.path(), "flags.rsp"), "-DFROM_FILE @flags.rsp");
        return made;
    }();
    return folder.path();
}

void checkDiagnostics(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        require(!diagnostic.code.empty() &&
                    StringRef(diagnostic.code).ltrim("abcdefghijklmnopqrstuvwxyz0123456789-").empty(),
                "a code is kebab-case");
        require(diagnostic.location.line >= 0 && diagnostic.location.column >= 0, "a position is not negative");
    }
    require(llvm::json::isUTF8(toString(toJson(diagnostics))), "JSON is UTF-8");
}

void checkDriverOutput(std::string_view bytes) {
    const Expansion expansion = parseExpansion(bytes);
    checkDiagnostics(expansion.diagnostics);
    std::ignore = driverScript({}, bytes);
    const StepContext context{
        "/tmp/t", "x86_64-pc-linux-gnu", {*parseTargetId("gfx90a"), *parseTargetId("sm_80")}, {{"a.cpp", "a.cpp"}},
        "a.o",    bytes.size() % 2 == 1};
    if (Result<Steps> steps = readSteps(expansion.commands, context)) {
        nameSteps(*steps, context.temporaryFolder, "work");
        std::set<std::string> ids;
        for (const Job& step : *steps)
            require(ids.insert(step.id).second && !step.outputs.empty(), "a step has its own id, and an output");
    }

    Strings words = split(bytes, '\0');
    words.insert(words.begin(), "clang");
    std::string printed;
    llvm::raw_string_ostream stream(printed);
    for (const std::string& word : words)
        llvm::sys::printArg(stream << ' ', word, /*Quote=*/true);
    require(parseExpansion(printed + "\n").commands == std::vector<Strings>{words}, "what clang quotes is read back");
}

void checkDependencyFile(std::string_view bytes) {
    require(!llvm::is_contained(parseDependencyFile(bytes), ""), "no path is empty");

    // Clang turns a backslash into a slash, and leaves out a leading "./".
    Strings paths{"source.hip"};
    for (const std::string& path : split(bytes, '\n'))
        if (!StringRef(path).contains('\\') && !path.starts_with("./") && !llvm::is_contained(paths, path))
            paths.push_back(path);
    require(parseDependencyFile(dependencyText({.targets = {"object"}, .hasPhonyTargets = true}, paths)) == paths,
            "the paths of a rule are read back");
}

void checkToolOutput(std::string_view bytes) {
    constexpr std::array stages{Stage::Compile, Stage::Assemble, Stage::DeviceLink, Stage::Link};
    const Job job{.id = "job",
                  .target = "app",
                  .stage = stages.at(bytes.size() % stages.size()),
                  .source = "a.hip",
                  .arch = "gfx90a",
                  .tool = "tool",
                  .command = {"tool"}};
    Plan plan{.folder = projectFolder(), .targets = {{.settings = {.name = "app"}}}, .graph = JobGraph({job})};
    plan.targets[0].settings.archs = {{*parseTargetId(job.arch)}};
    plan.targets[0].settings.deviceLinks.resize(1);
    Diagnostics diagnostics =
        mergeDiagnostics(diagnoseJob(job, {.exitCode = 1, .output = std::string(bytes)}), plan, {job.id});
    explainDiagnostics(diagnostics, plan);
    require(hasErrors(diagnostics), "a job that failed has an error");
    checkDiagnostics(diagnostics);
}

void checkProjectFile(std::string_view bytes) {
    const ParsedProject parsed = readProject(projectFolder(), std::string(bytes));
    Diagnostics diagnostics = parsed.diagnostics;
    bool searchesElsewhere = false;
    for (const SettingsTable& table : parsed.project.tables)
        for (const auto& [key, written] : table.values)
            if (const auto* items = std::get_if<Strings>(&written.value)) {
                require(items->size() == written.itemLocations.size(), "each item has a position");
                unknownFlags(*items, FlagUse::Compile);
                for (const StringRef item : *items)
                    searchesElsewhere |= findSetting(key)->type == SettingType::Files &&
                                         (item.starts_with('/') || item.starts_with('~') || item.contains(".."));
            }
    if (!hasErrors(diagnostics) && !searchesElsewhere) {
        const Strings profiles = parsed.project.profileNames();
        diagnostics = resolve(parsed.project, {.profile = profiles.empty() ? "" : profiles.back()}).diagnostics;
    }
    checkDiagnostics(diagnostics);
    for (const Diagnostic& diagnostic : llvm::ArrayRef(diagnostics).take_front(3))
        if (!diagnostic.edits.empty()) {
            const Result<std::string> mended = applyEdits(bytes, diagnostic.edits);
            require(mended && *mended != bytes, "the fix for " + diagnostic.code + " can be applied");
        }
}

/// The first line says what to edit: the table's path, the key and the items, between bars.
void checkTextEdit(std::string_view bytes) {
    const auto [order, text] = StringRef(bytes).split('\n');
    Strings words = split(validUtf8(order), '|');
    const auto key = llvm::find_if(words, findSetting);
    if (key == words.end() || !tableAt({words.begin(), key}))
        return;
    const SettingEdit edit{{words.begin(), key}, *key, Strings(key + 1, words.end())};
    const bool isProject = readProject(projectFolder(), text.str()).diagnostics.empty();
    const Result<std::string> edited = applyEdit(text, edit);
    require(edited || !isProject, "any value of a valid project can be set");
    if (!edited)
        return;
    const Result<std::string> again = applyEdit(*edited, edit);
    require(again && *again == *edited, "setting a value twice changes nothing");
    require(byteOrderMarkSize(*edited) == byteOrderMarkSize(text), "a byte-order mark stays");

    for (const Result<std::string>& result :
         {applyEdit(*edited, {edit.table, edit.key}), removeTable(*edited, edit.table), addTable(text, edit.table)})
        require(result ? bool(parseToml(*result, projectFileName)) : !isProject, "keys and tables come and go");
}

void checkCompileCommands(std::string_view bytes) {
    const Result<ImportDraft> draft =
        importing::importCompileCommands(bytes, joinPath(projectFolder(), "compile_commands.json"), {projectFolder()});
    checkDiagnostics(draft ? draft->diagnostics : Diagnostics{draft.error()});
    if (draft)
        require(parseToml(draft->text, projectFileName) && parseToml(draft->localText, localFileName),
                "an import writes TOML");
}

/// The bytes are tried as a file, and as the entry in one, which gets them past the checksums.
void checkBuildRecord(std::string_view bytes) {
    const std::string path = joinPath(projectFolder(), recordFileName);
    for (const auto write : {writeFileAtomically, writeRecordFile}) {
        require(bool(write(path, bytes)), "the temporary folder can be written");
        const Result<BuildRecord> record = readBuildRecord(path);
        if (!record)
            continue;
        const JobGraph& graph = record->plan.graph;
        for (const Job& job : graph.jobs()) {
            require(graph.find(job.id) == &job, "a job has its own id");
            require(job.parent.empty() || graph.find(job.parent), "a step's parent is in the graph");
            for (const std::string& need : job.needs)
                require(graph.find(need) && graph.find(need) < &job, "a job follows those it needs");
        }
        for (const BuildEvent& event : record->events)
            require(graph.find(event.id), "an event is about a job of the graph");
    }
}

template <typename Reply>
void checkReply(std::string_view bytes) {
    if (const std::optional<Reply> reply = wire::decode<Reply>(bytes)) {
        const std::string again = wire::encode(*reply);
        const std::optional<Reply> same = wire::decode<Reply>(again);
        require(same && wire::encode(*same) == again, "a reply that was read can be sent, and is then the same");
    }
}

/// The bytes are taken as frames, and as the body of each of the larger replies.
void checkFarEnd(std::string_view bytes) {
    std::ignore = remote::FrameReader().read(bytes, [](const remote::Frame& frame) {
        require(frame.body.size() <= remote::largestBody, "a frame is bounded");
    });
    checkReply<Plan>(bytes);
    checkReply<BuildEvent>(bytes);
    checkReply<session::Binary>(bytes);
    checkReply<SizeTree>(bytes);
    checkReply<session::ExaminedKernel>(bytes);
}

} // namespace

const std::map<std::string, ParserCheck>& parserChecks() {
    static const std::map<std::string, ParserCheck> checks{
        {"driver_output", checkDriverOutput}, {"dependency_file", checkDependencyFile},
        {"tool_output", checkToolOutput},     {"project_file", checkProjectFile},
        {"text_edit", checkTextEdit},         {"compile_commands", checkCompileCommands},
        {"build_record", checkBuildRecord},   {"far_end", checkFarEnd}};
    return checks;
}

} // namespace fatline::test
