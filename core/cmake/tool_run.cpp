#include "core/cmake/tool_run.h"

#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/Support/Regex.h>

#include <condition_variable>
#include <thread>

namespace fatline::cmake {
namespace {

using namespace std::chrono_literals;
using std::chrono::system_clock;

constexpr size_t longestKeptOutput = size_t{1} << 20;

class Follower {
public:
    Follower(const std::string& file, const Setup& setup, const BuildListener& listener)
        : m_reader(file), m_setup(setup), m_listener(listener) {}

    /// Ninja begins a line with "[3/20]", and make with "[ 15%]".
    void readCounts(llvm::StringRef text) {
        static const llvm::Regex counts(R"(^\[ *([0-9]+)(/([0-9]+)|%)\])");
        for (const llvm::StringRef line : llvm::split(text, '\n'))
            if (llvm::SmallVector<llvm::StringRef> parts; line.starts_with('[') && counts.match(line, &parts)) {
                size_t finished = 0;
                size_t total = 100;
                std::ignore = parts[1].getAsInteger(10, finished);
                std::ignore = parts[3].getAsInteger(10, total);
                m_finished = finished;
                m_total = total;
            }
    }

    void follow(std::stop_token stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any never;
        while (!never.wait_for(lock, stop, 25ms, [&] { return stop.stop_requested(); }))
            passOnNew();
    }

    BuildToolRun finish(ProcessResult process) {
        passOnNew();
        for (BuildEvent& event : llvm::make_second_range(m_running)) {
            event.status = JobStatus::Cancelled;
            if (m_listener)
                m_listener(event);
        }
        m_run.process = std::move(process);
        return std::move(m_run);
    }

private:
    void passOnNew() {
        for (RecordEntry& entry : m_reader.takeNew()) {
            Job& job = entry.jobs.front();
            BuildEvent& event = entry.events.front();
            const Rebase rebase = rebaseFor(m_setup);
            rebase(job.source);
            std::tie(event.target, event.stage, event.source, event.arch) =
                std::tie(job.target, job.stage, job.source, job.arch);
            event.start += std::chrono::duration_cast<std::chrono::milliseconds>(entry.label.started - m_started);
            event.diagnostics = std::move(entry.result.diagnostics);
            std::ranges::for_each(event.diagnostics, rebase);
            event.finishedJobs = m_finished;
            event.totalJobs = m_total;
            const bool isNew = m_run.heardOf.insert(job.id).second;
            // Several launchers name a prelude that one of them builds.
            if (job.stage == Stage::Prelude && !isNew && event.status != JobStatus::Running &&
                event.status != JobStatus::Ran)
                continue;
            if (job.stage == Stage::Prelude && isNew)
                m_run.preludes.push_back(job);
            giveRow(event);
            if (m_listener)
                m_listener(event);
        }
    }

    /// Each launcher has numbered its own workers.
    void giveRow(BuildEvent& event) {
        std::set<unsigned> taken;
        for (const auto& [id, running] : m_running)
            taken.insert(running.worker);
        for (event.worker = 0; taken.contains(event.worker);)
            ++event.worker;
        if (const auto begun = m_running.extract(event.id))
            event.worker = begun.mapped().worker;
        if (event.status == JobStatus::Running)
            m_running[event.id] = event;
    }

    ProgressReader m_reader;
    const Setup& m_setup;
    const BuildListener& m_listener;
    const system_clock::time_point m_started = std::chrono::floor<std::chrono::milliseconds>(system_clock::now());
    std::atomic<size_t> m_finished = 0;
    std::atomic<size_t> m_total = 0;
    std::map<std::string, BuildEvent> m_running;
    BuildToolRun m_run;
};

} // namespace

Result<BuildToolRun> runBuildTool(Command command, const Setup& setup, Supervision supervision,
                                  const BuildListener& listener, std::stop_token stop) {
    const Result<TemporaryFolder> folder = TemporaryFolder::create();
    if (!folder)
        return folder.error();
    supervision.progressFile = joinPath(folder->path(), "progress");
    supervision.addTo(command);
    command.environment["NINJA_STATUS"] = "[%f/%t] ";
    Follower follower(supervision.progressFile, setup, listener);
    std::string output;
    const auto onOutput = [&](Stream, std::string_view text) {
        follower.readCounts(text);
        output += text;
        if (output.size() > 2 * longestKeptOutput)
            output.erase(0, longestKeptOutput);
    };
    std::jthread following(std::bind_front(&Follower::follow, &follower));
    Result<ProcessResult> process = runProcess(command, {std::move(stop), onOutput});
    following = {};
    if (!process)
        return process.error();
    process->output = std::move(output);
    return follower.finish(std::move(*process));
}

void Rebase::operator()(std::string& path) const {
    if (!path.empty())
        path = pathBelow(projectFolder, joinPath(jobFolder, path));
}

void Rebase::operator()(Diagnostic& diagnostic) const {
    (*this)(diagnostic.location.file);
    for (DiagnosticNote& note : diagnostic.notes)
        (*this)(note.location.file);
    for (FixIt& fixIt : diagnostic.fixIts)
        (*this)(fixIt.begin.file);
}

Rebase rebaseFor(const Setup& setup) {
    return {setup.place.buildFolder, setup.rulesOf({}).projectFolder};
}

} // namespace fatline::cmake
