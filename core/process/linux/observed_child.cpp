#include "core/process/environment.h"
#include "core/process/linux/observer/log.h"
#include "core/process/native.h"
#include "core/support/path.h"

#include <cstring>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

namespace fatline {

std::string_view observerLibrary();

namespace native {
namespace {

using llvm::StringRef;
using Kind = Access::Kind;

/// A file in memory that children open by name. It needs no disk, nor a folder that allows programs.
class SharedFile {
public:
    SharedFile(std::string_view content, size_t size) {
        // A file past this limit would end the process.
        if (rlimit limit{}; getrlimit(RLIMIT_FSIZE, &limit) != 0 || limit.rlim_cur < size)
            return;
        m_descriptor = memfd_create("fatline-observer", MFD_CLOEXEC);
        m_isReady = ftruncate(m_descriptor, static_cast<off_t>(size)) == 0 &&
                    write(m_descriptor, content.data(), content.size()) == std::ssize(content) &&
                    access(path().c_str(), R_OK) == 0;
    }
    SharedFile(const SharedFile&) = delete;
    SharedFile& operator=(const SharedFile&) = delete;
    ~SharedFile() { close(m_descriptor); }

    explicit operator bool() const { return m_isReady; }
    std::string path() const { return "/proc/" + std::to_string(getpid()) + "/fd/" + std::to_string(m_descriptor); }

    /// Fewer bytes if it cannot be read.
    std::string read(size_t offset, size_t size) const {
        std::string bytes(size, '\0');
        bytes.resize(std::max<ssize_t>(0, pread(m_descriptor, bytes.data(), size, static_cast<off_t>(offset))));
        return bytes;
    }

private:
    int m_descriptor = -1;
    bool m_isReady = false;
};

template <typename Plain>
Plain copiedFrom(StringRef bytes) {
    Plain value{};
    std::ranges::copy(bytes.take_front(sizeof value), reinterpret_cast<char*>(&value));
    return value;
}

bool onlyShapesMessages(StringRef variable) {
    return variable.starts_with("LC_") ||
           llvm::is_contained({"COLUMNS", "LANG", "LANGUAGE", "MAKEFLAGS", "NO_COLOR", "TERM"}, variable);
}

bool isWorthKeeping(const Access& access, const Command& command) {
    const StringRef path = access.path;
    // A search path that the command sets is made from this process's own.
    if (access.kind == Kind::Variable)
        return (!command.environment.contains(access.path) || path.ends_with("PATH")) && !onlyShapesMessages(path);
    const auto liesIn = [&](StringRef folder) {
        return path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/');
    };
    const auto temporary = command.environment.find("TMPDIR");
    return !liesIn("/proc") && !liesIn("/sys") && (!liesIn("/dev") || liesIn("/dev/shm")) &&
           (temporary == command.environment.end() || !liesIn(temporary->second));
}

/// A static program may start one that is not, so counting would not do. One without a slash was looked for in PATH.
bool allWereLoaded(std::multiset<StringRef> started, const std::vector<StringRef>& loaded) {
    for (const StringRef program : loaded) {
        auto start = started.find(program);
        if (start == started.end())
            start = started.find(llvm::sys::path::filename(program));
        if (start == started.end())
            return false;
        started.erase(start);
    }
    return started.empty();
}

/// False if a process went unseen, or died in the middle of a record.
bool readRecords(StringRef records, const Command& command, std::vector<Access>& accesses) {
    std::multiset<StringRef> started{command.arguments.front()};
    std::vector<StringRef> loaded;
    while (!records.empty()) {
        const auto record = copiedFrom<ObserverRecord>(records);
        if (record.bytes <= sizeof record || record.bytes > records.size())
            return false;
        const StringRef path = records.slice(sizeof record, records.find('\0', sizeof record));
        records = records.drop_front(record.bytes);
        if (record.event == ObserverStarting)
            started.insert(path);
        else if (record.event == ObserverNotStarted)
            started.extract(path);
        else if (record.event == ObserverLoaded)
            loaded.push_back(path);
        if (record.event > ObserverVariable)
            continue;
        Access access{static_cast<Kind>(record.event), llvm::sys::path::remove_leading_dotslash(path).str()};
        if (record.inode != 0)
            access.stamp = {record.size, record.modified, std::max<int64_t>(1, record.changed), record.device,
                            record.inode};
        if (isWorthKeeping(access, command))
            accesses.push_back(std::move(access));
    }
    return allWereLoaded(std::move(started), loaded);
}

void tidy(std::vector<Access>& accesses) {
    llvm::sort(accesses, [](const Access& a, const Access& b) {
        return std::tie(a.path, a.kind, a.stamp.changed) < std::tie(b.path, b.kind, b.stamp.changed);
    });
    accesses.erase(llvm::unique(accesses), accesses.end());
    std::set<std::string> written;
    for (const Access& access : accesses)
        if (access.kind == Kind::Written)
            written.insert(access.path);
    std::erase_if(accesses, [&](const Access& access) {
        return access.kind != Kind::Written && access.kind != Kind::Variable && written.contains(access.path);
    });
}

/// The loader of a program for another processor says that it ignores the library.
void dropLoadersComplaint(std::string& output, const std::string& library) {
    const std::string complaint = "ERROR: ld.so: object '" + library + "'";
    for (size_t at = output.find(complaint); at != std::string::npos; at = output.find(complaint, at))
        output.erase(at, std::min(output.find('\n', at), output.size()) + 1 - at);
}

} // namespace

std::error_code runObservedChild(const Command& command, const ProcessOptions& options, ProcessResult& result) {
    static const SharedFile library(observerLibrary(), observerLibrary().size());
    const FileStamp folder = stampOf(command.workingFolder.empty() ? "." : command.workingFolder);
    const ObserverLog start{.folderDevice = folder.device, .folderInode = folder.inode};
    const SharedFile log({reinterpret_cast<const char*>(&start), sizeof start}, ObserverLogBytes);
    if (!library || !log)
        return runChild(command, options, result);

    // The user's own libraries come second, so that a path which they redirect is seen as the tool spelled it.
    Command observed = command;
    const std::string others = environmentVariable("LD_PRELOAD");
    observed.environment["LD_PRELOAD"] = library.path() + (others.empty() ? "" : ":" + others);
    observed.environment[OBSERVER_LOG_VARIABLE] = log.path();
    // A tool that was built with AddressSanitizer would refuse to start behind another library.
    observed.environment["ASAN_OPTIONS"] = "verify_asan_link_order=0:" + environmentVariable("ASAN_OPTIONS");
    if (const std::error_code error = runChild(observed, options, result))
        return error;

    const auto end = copiedFrom<ObserverLog>(log.read(0, sizeof start));
    const bool fits = end.used > 0 && end.used <= ObserverLogBytes - sizeof end;
    Observation& observation = result.observation;
    observation.readsClock = end.readsClock != 0;
    observation.isComplete =
        fits && readRecords(log.read(sizeof end, end.used), observed, observation.accesses) && end.lostTrack == 0;
    tidy(observation.accesses);
    dropLoadersComplaint(result.output, library.path());
    // A process that is killed has no time to tell its peak.
    if (observation.isComplete && result.succeeded() && end.peakKibibytes > 0)
        result.peakMemory = end.peakKibibytes * 1024;
    return {};
}

} // namespace native
} // namespace fatline
