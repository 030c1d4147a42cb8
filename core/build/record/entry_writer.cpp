#include "core/build/record/entry.h"
#include "core/support/json.h"

namespace fatline {
namespace {

constexpr size_t longestToolText = size_t{256} << 10;
constexpr size_t mostDiagnostics = 5000;

/// Streams one object: building a large graph as a value first would take several times as long.
class LineWriter : public llvm::json::OStream {
public:
    static std::string line(llvm::function_ref<void(LineWriter&)> writeFields) {
        std::string text;
        llvm::raw_string_ostream stream(text);
        stream.SetBufferSize(size_t{64} << 10);
        LineWriter writer(stream);
        writer.object([&] { writeFields(writer); });
        stream << '\n';
        stream.flush();
        return text;
    }

    void text(llvm::StringRef key, std::string_view text) {
        if (!text.empty())
            attribute(key, jsonText(text));
    }

    void texts(llvm::StringRef key, const Strings& texts) {
        if (!texts.empty())
            attribute(key, jsonTexts(texts));
    }

    template <typename Item>
    void objects(llvm::StringRef key, const std::vector<Item>& items, const auto& writeFields) {
        attributeArray(key, [&] {
            for (const Item& item : items)
                object([&] { writeFields(item); });
        });
    }

private:
    using OStream::OStream;
};

/// Most commands differ from an earlier one in a few file names, so only those are written.
class CommandWriter {
public:
    explicit CommandWriter(const std::vector<Job>& jobs) : m_jobs(jobs) {}

    void write(LineWriter& out, const Job& job) {
        const Job* like = std::exchange(m_latest[{job.stage, job.arch, job.command.size()}], &job);
        if (!like)
            return out.texts("command", job.command);
        out.attribute("command_like", like - m_jobs.data());
        out.attributeArray("command_changes", [&] {
            for (size_t index = 0; index < job.command.size(); ++index)
                if (job.command[index] != like->command[index]) {
                    out.value(index);
                    out.value(jsonText(job.command[index]));
                }
        });
    }

private:
    const std::vector<Job>& m_jobs;
    std::map<std::tuple<Stage, std::string_view, size_t>, const Job*> m_latest;
};

void writeTarget(LineWriter& out, const PlannedTarget& target) {
    const TargetSettings& settings = target.settings;
    out.text("name", settings.name);
    out.text("type", name(settings.type.value));
    out.text("model", name(settings.model.value.value_or(Model::Host)));
    out.texts("archs", namesOf(settings.archIds()));
    out.text("output", target.output);
    out.text("output_job", target.outputJob);
    out.text("compiler", target.compiler);
    out.text("toolchain", target.toolchainSummary);
}

void writeJob(LineWriter& out, const Job& job) {
    out.text("id", job.id);
    out.text("target", job.target);
    out.text("stage", name(job.stage));
    out.text("source", job.source);
    out.text("triple", job.triple);
    out.text("arch", job.arch);
    out.text("tool", job.tool);
    out.text("parent", job.parent);
    out.texts("inputs", job.inputs);
    out.texts("outputs", job.outputs);
    if (job.predicted)
        out.attribute("predicted", true);
}

void writeEvent(LineWriter& out, const BuildEvent& event) {
    out.text("id", event.id);
    out.text("status", name(event.status));
    out.text("reason", event.reason);
    out.text("output", std::string_view(event.output).substr(0, longestToolText));
    out.attribute("worker", event.worker);
    out.attribute("start_ms", event.start.count());
    out.attribute("duration_ms", event.duration.count());
    out.attribute("peak_bytes", event.peakMemory);
    out.text("node", event.node);
    if (event.onCluster)
        out.attribute("on_cluster", true);
}

Json diagnosticJson(Diagnostic diagnostic) {
    diagnostic.toolText.resize(std::min(diagnostic.toolText.size(), longestToolText));
    Json json = toJson(diagnostic);
    json.getAsObject()->erase("edits");
    (*json.getAsObject())["seen_on"] = jsonTextOrNull(diagnostic.seenOn);
    return json;
}

} // namespace

std::string labelLine(const EntryLabel& label) {
    return LineWriter::line([&](LineWriter& out) {
        out.text("run", label.run);
        out.text("built_by", label.builtBy);
        out.text("folder", label.folder);
        out.text("output", label.output);
        out.attribute("started_ms",
                      std::chrono::duration_cast<std::chrono::milliseconds>(label.started.time_since_epoch()).count());
    });
}

std::string graphLine(const Plan& plan, const std::string& workingFolder) {
    return LineWriter::line([&](LineWriter& out) {
        out.text("working_folder", workingFolder);
        out.objects("targets", plan.targets, [&](const PlannedTarget& target) { writeTarget(out, target); });
        CommandWriter commands(plan.graph.jobs());
        out.objects("jobs", plan.graph.jobs(), [&](const Job& job) {
            writeJob(out, job);
            commands.write(out, job);
        });
    });
}

std::string outcomeLine(const std::vector<BuildEvent>& events, const BuildResult& result) {
    return LineWriter::line([&](LineWriter& out) {
        out.attribute("ok", result.ok);
        out.attribute("stopped", result.stopped);
        out.attribute("duration_ms", result.duration.count());
        out.objects("events", events, [&](const BuildEvent& event) { writeEvent(out, event); });
        out.attributeArray("diagnostics", [&] {
            for (const Diagnostic& diagnostic : llvm::ArrayRef(result.diagnostics).take_front(mostDiagnostics))
                out.value(diagnosticJson(diagnostic));
        });
    });
}

} // namespace fatline
