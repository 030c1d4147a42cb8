#include "core/launcher/shared_preludes.h"

#include "core/launcher/outer_build.h"
#include "core/options/file_role.h"
#include "core/process/file_stamp.h"
#include "core/shortcuts/prelude/prelude.h"
#include "core/store/encoding.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/path.h"

namespace fatline {
namespace {

/// Enough to choose preludes by. Once the list is full the choice no longer changes.
constexpr size_t mostPeers = 16;

constexpr llvm::StringRef optionsOfOneSource = "-o* -M* -Wp,-M* -cuid=*";

/// To the engine, what lies in a folder of this name is Fatline's own.
std::string preludeFolder() {
    return joinPath(launcherFolder(), ".jobs");
}

std::string peerListPath(const UserCommand& command) {
    Strings fields{absolutePath("."), command.words.front()};
    for (const std::string& argument : command.withoutArchs())
        if (argument.starts_with('-') && !isAmong(argument, optionsOfOneSource))
            fields.push_back(argument);
    return joinPath(preludeFolder(), digestOfFields(fields) + ".peers");
}

Strings readPeers(const std::string& listPath) {
    const Result<std::string> list = readFile(listPath);
    std::string_view rest = list ? std::string_view(*list) : "";
    Strings peers;
    for (auto peer = nextFrame(rest); peer && peers.size() < mostPeers; peer = nextFrame(rest))
        if (!llvm::is_contained(peers, *peer) && isFile(std::string(*peer)))
            peers.emplace_back(*peer);
    return peers;
}

/// The jobs that the peers' processes have, as far as preludes go. They are known by having no outputs.
std::vector<Job> jobsOfPeers(const std::vector<Job>& jobs, const Strings& peers) {
    std::vector<Job> theirs;
    for (const std::string& peer : peers)
        if (llvm::none_of(jobs, [&](const Job& job) { return job.source == peer; }))
            for (Job job : jobs)
                if (!job.dependencyFile.empty() && job.source == jobs.front().source) {
                    job.source = job.command.back() = peer;
                    job.outputs.clear();
                    theirs.push_back(std::move(job));
                }
    return theirs;
}

/// `from` must not be one of the jobs' own strings.
void rename(std::vector<Job>& jobs, const std::string& from, const std::string& to) {
    for (Job& job : jobs) {
        for (Strings* paths : {&job.command, &job.inputs, &job.outputs})
            std::ranges::replace(*paths, from, to);
        if (job.dependencyFile == from)
            job.dependencyFile = to;
    }
}

void nameByCommand(std::vector<Job>& jobs, Job& prelude, const std::string& folder) {
    Strings fields = prelude.command;
    fields.push_back(folder);
    std::erase(fields, prelude.outputs.front());
    std::erase(fields, prelude.dependencyFile);
    const std::string digest = digestOfFields(fields);
    prelude.id = "prelude/" + (prelude.arch.empty() ? "host" : prelude.arch) + "/" + digest.substr(0, 8);
    rename(jobs, std::string(prelude.dependencyFile), joinPath(preludeFolder(), digest + ".d"));
    rename(jobs, std::string(prelude.outputs.front()), joinPath(preludeFolder(), digest + ".prelude.pch"));
}

} // namespace

void joinPeers(const UserCommand& command) {
    const std::string listPath = peerListPath(command);
    const Strings peers = readPeers(listPath);
    for (const ParsedOption& option : command.options())
        if (const std::string file = option.value.str(); option.kind == OptionKind::File && isSource(roleOf(file)) &&
                                                         peers.size() < mostPeers && !llvm::is_contained(peers, file) &&
                                                         isFile(file) && makeFolders(preludeFolder()))
            appendToFile(listPath, framed(file));
}

std::vector<Job> withSharedPreludes(std::vector<Job> jobs, const UserCommand& command, const std::string& folder,
                                    std::stop_token stop) {
    llvm::append_range(jobs, jobsOfPeers(jobs, readPeers(peerListPath(command))));
    jobs = withPreludes(std::move(jobs), {.folder = folder}, {preludeFolder(), Examine::IfNeeded, std::move(stop)});
    std::erase_if(jobs, [](const Job& job) { return job.outputs.empty(); });
    for (Job& job : jobs)
        if (job.stage == Stage::Prelude)
            nameByCommand(jobs, job, folder);
    return jobs;
}

void trimSharedPreludes(uint64_t bytes) {
    std::multimap<int64_t, std::pair<std::string, uint64_t>, std::greater<>> byAge;
    for (std::string& file : listFolder(preludeFolder())) {
        const FileStamp stamp = stampOf(file);
        byAge.emplace(stamp.modified, std::pair(std::move(file), stamp.size));
    }
    uint64_t total = 0;
    for (const auto& [file, size] : llvm::make_second_range(byAge)) {
        total += size;
        if (total > bytes)
            std::ignore = removeFile(file);
    }
}

} // namespace fatline
