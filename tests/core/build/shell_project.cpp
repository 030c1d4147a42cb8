#include "tests/core/build/shell_project.h"

#include <QtEnvironmentVariables>

namespace fatline::test {

Job shellJob(const std::string& id, const std::string& script, Strings inputs, const std::string& output) {
    Job job{.id = id, .target = "app", .tool = "sh", .command = {"sh", "-c", script, output}, .outputs = {output}};
    job.command.insert(job.command.end(), inputs.begin(), inputs.end());
    job.source = inputs.size() == 1 ? inputs.front() : "";
    job.stage = job.source.empty() ? Stage::Link : Stage::Compile;
    job.inputs = std::move(inputs);
    return job;
}

ShellProject::ShellProject() {
    qputenv("FATLINE_CACHE_DIR", path("cache"));
    qunsetenv("FATLINE_CACHE_SIZE");
    write("a.txt", "one\n");
    write("b.txt", "two\n");
    const std::string upper = R"(! grep bad "$1" && tr a-z A-Z < "$1" > "$0")";
    jobs = {shellJob("a", upper, {"a.txt"}, jobsFolder + "a"), shellJob("b", upper, {"b.txt"}, jobsFolder + "b"),
            shellJob("link", R"(cat "$@" >> "$0" && chmod +x "$0" && ! grep CLASH "$0")",
                     {jobsFolder + "a", jobsFolder + "b"}, appPath)};
}

Plan ShellProject::plan() const {
    PlannedTarget target{
        .settings = {.name = "app"}, .output = jobs.back().outputs.front(), .outputJob = jobs.back().id};
    target.settings.model.value = Model::Host;
    return {folder(), {target}, JobGraph(jobs)};
}

BuildResult ShellProject::build(const BuildOptions& options, std::stop_token stop) {
    events.clear();
    const auto record = [&](const BuildEvent& event) {
        events[event.id] = event;
        if (onEvent)
            onEvent(event);
    };
    return buildPlan(plan(), options, record, stop);
}

Strings ShellProject::jobsThat(JobStatus status) const {
    Strings ids;
    for (const auto& [id, event] : events)
        if (event.status == status)
            ids.push_back(id);
    return ids;
}

} // namespace fatline::test
