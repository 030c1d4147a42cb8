#include "core/build/record/entry.h"
#include "core/support/json.h"

namespace fatline {
namespace {

using std::chrono::milliseconds;

// Bounds that keep a reader's sums from overflowing.
constexpr int64_t latestMillisecond = int64_t{1} << 42;
constexpr int64_t longestMilliseconds = int64_t{1} << 32;
constexpr int64_t mostBytes = int64_t{1} << 44;
constexpr int64_t lastWorker = 4095;

/// Consumes a line.
std::optional<JsonObject> takeObject(llvm::StringRef& lines) {
    const auto [line, rest] = lines.split('\n');
    lines = rest;
    return parseJsonObject(line);
}

int64_t numberField(const JsonObject& object, llvm::StringRef key, int64_t greatest) {
    return std::clamp<int64_t>(object.getInteger(key).value_or(0), 0, greatest);
}

/// `last` is the enumeration's last value, and stands for a name that is not known.
template <typename Enum>
Enum namedField(const JsonObject& object, llvm::StringRef key, Enum last) {
    const std::string text = textField(object, key);
    for (int value = 0; value < static_cast<int>(last); ++value)
        if (name(static_cast<Enum>(value)) == text)
            return static_cast<Enum>(value);
    return last;
}

SourceLocation readLocation(const JsonObject& object) {
    constexpr int greatest = std::numeric_limits<int>::max();
    return {textField(object, "file"), static_cast<int>(numberField(object, "line", greatest)),
            static_cast<int>(numberField(object, "column", greatest))};
}

Diagnostic readDiagnostic(const JsonObject& object) {
    Diagnostic diagnostic{.severity = namedField(object, "severity", Severity::Note),
                          .code = textField(object, "code"),
                          .message = textField(object, "message"),
                          .location = readLocation(object),
                          .explanation = textField(object, "explanation"),
                          .fix = textField(object, "fix"),
                          .target = textField(object, "target"),
                          .stage = textField(object, "stage"),
                          .archs = textsField(object, "archs"),
                          .seenOn = textField(object, "seen_on"),
                          .jobs = textsField(object, "jobs"),
                          .toolText = textField(object, "tool_text")};
    for (const JsonObject* note : objectsField(object, "notes"))
        diagnostic.notes.push_back({textField(*note, "message"), readLocation(*note)});
    return diagnostic;
}

PlannedTarget readTarget(const JsonObject& object) {
    PlannedTarget target{.settings = {.name = textField(object, "name"),
                                      .type = {namedField(object, "type", TargetType::Device)},
                                      .model = {namedField(object, "model", Model::Host)}},
                         .output = textField(object, "output"),
                         .outputJob = textField(object, "output_job"),
                         .compiler = textField(object, "compiler"),
                         .toolchainSummary = textField(object, "toolchain")};
    for (const std::string& text : textsField(object, "archs"))
        if (const Result<TargetId> arch = parseTargetId(text))
            target.settings.archs.push_back({*arch});
    return target;
}

std::optional<Strings> readCommand(const JsonObject& object, const std::vector<Job>& earlier) {
    const JsonArray* changes = object.getArray("command_changes");
    if (!changes)
        return textsField(object, "command");
    const auto like = static_cast<size_t>(object.getInteger("command_like").value_or(-1));
    if (like >= earlier.size())
        return std::nullopt;
    Strings command = earlier[like].command;
    for (size_t at = 0; at + 1 < changes->size(); at += 2) {
        const auto index = static_cast<size_t>((*changes)[at].getAsInteger().value_or(-1));
        if (index >= command.size())
            return std::nullopt;
        command[index] = (*changes)[at + 1].getAsString().value_or("");
    }
    return command;
}

std::optional<std::vector<Job>> readJobs(const JsonObject& graph, uint64_t& room) {
    std::vector<Job> jobs;
    std::set<std::string> ids;
    for (const JsonObject* object : objectsField(graph, "jobs")) {
        std::optional<Strings> command = readCommand(*object, jobs);
        if (!command)
            return std::nullopt;
        for (const std::string& argument : *command)
            room -= std::min<uint64_t>(room, sizeof(std::string) + argument.size());
        const Job& job = jobs.emplace_back(Job{.id = textField(*object, "id"),
                                               .target = textField(*object, "target"),
                                               .stage = namedField(*object, "stage", Stage::Archive),
                                               .source = textField(*object, "source"),
                                               .triple = textField(*object, "triple"),
                                               .arch = textField(*object, "arch"),
                                               .tool = textField(*object, "tool"),
                                               .command = std::move(*command),
                                               .inputs = textsField(*object, "inputs"),
                                               .outputs = textsField(*object, "outputs"),
                                               .parent = textField(*object, "parent"),
                                               .predicted = object->getBoolean("predicted").value_or(false)});
        // A tool follows its inner steps, which also rules out a cycle of parents.
        if (room == 0 || job.id.empty() || !ids.insert(job.id).second || ids.contains(job.parent))
            return std::nullopt;
    }
    const auto hasItsParent = [&](const Job& job) { return job.parent.empty() || ids.contains(job.parent); };
    return llvm::all_of(jobs, hasItsParent) ? std::optional(std::move(jobs)) : std::nullopt;
}

BuildEvent readEvent(const JsonObject& object) {
    return {.id = textField(object, "id"),
            .status = namedField(object, "status", JobStatus::Cancelled),
            .reason = textField(object, "reason"),
            .output = textField(object, "output"),
            .worker = static_cast<unsigned>(numberField(object, "worker", lastWorker)),
            .start = milliseconds(numberField(object, "start_ms", longestMilliseconds)),
            .duration = milliseconds(numberField(object, "duration_ms", longestMilliseconds)),
            .peakMemory = static_cast<uint64_t>(numberField(object, "peak_bytes", mostBytes)),
            .onCluster = object.getBoolean("on_cluster").value_or(false),
            .node = textField(object, "node")};
}

} // namespace

std::optional<EntryLabel> parseLabel(std::string_view entry) {
    llvm::StringRef lines = entry;
    const std::optional<JsonObject> object = takeObject(lines);
    if (!object)
        return std::nullopt;
    return EntryLabel{
        textField(*object, "run"), textField(*object, "built_by"), textField(*object, "folder"),
        textField(*object, "output"),
        std::chrono::system_clock::time_point(milliseconds(numberField(*object, "started_ms", latestMillisecond)))};
}

std::optional<RecordEntry> parseEntry(std::string_view entry, uint64_t& room) {
    std::optional<EntryLabel> label = parseLabel(entry);
    llvm::StringRef lines = llvm::StringRef(entry).split('\n').second;
    const std::optional<JsonObject> graph = takeObject(lines);
    const std::optional<JsonObject> outcome = takeObject(lines);
    std::optional<std::vector<Job>> jobs = graph ? readJobs(*graph, room) : std::nullopt;
    if (!label || !jobs || !outcome)
        return std::nullopt;
    RecordEntry read{.label = std::move(*label),
                     .workingFolder = textField(*graph, "working_folder"),
                     .jobs = std::move(*jobs),
                     .result = {.ok = outcome->getBoolean("ok").value_or(false),
                                .stopped = outcome->getBoolean("stopped").value_or(false),
                                .duration = milliseconds(numberField(*outcome, "duration_ms", longestMilliseconds))}};
    for (const JsonObject* target : objectsField(*graph, "targets"))
        read.targets.push_back(readTarget(*target));
    for (const JsonObject* event : objectsField(*outcome, "events"))
        read.events.push_back(readEvent(*event));
    for (const JsonObject* diagnostic : objectsField(*outcome, "diagnostics"))
        read.result.diagnostics.push_back(readDiagnostic(*diagnostic));
    return read;
}

} // namespace fatline
