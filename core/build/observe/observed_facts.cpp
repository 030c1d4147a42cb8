#include "core/build/observe/observed_facts.h"

#include "core/process/environment.h"
#include "core/shortcuts/prelude/prelude.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Path.h>

namespace fatline {
namespace {

using Kind = Fact::Kind;
using llvm::StringRef;

bool isAbsolute(StringRef path) {
    return llvm::sys::path::is_absolute(path);
}

StringRef tidied(StringRef path) {
    return llvm::sys::path::remove_leading_dotslash(path);
}

std::string profileFolder(const Job& job) {
    const std::string& output = job.outputs.front();
    return isIntermediate(output) ? output.substr(0, output.rfind("/.jobs/")) : parentPath(output);
}

Kind kindFor(Access::Kind access) {
    constexpr std::array kinds{Kind::File,        Kind::Found, Kind::Found,   Kind::Listing, Kind::Link,
                               Kind::OtherOutput, Kind::Tool,  Kind::Library, Kind::Variable};
    return kinds.at(static_cast<size_t>(access));
}

} // namespace

class ObservedFacts::Discovery {
public:
    Discovery(ObservedFacts& owner, const Job& job, const GivenFacts& given, const ToolRun& run)
        : m_owner(owner), m_files(owner.m_files), m_job(job), m_given(given), m_run(run),
          m_profileFolder(profileFolder(job)) {
        for (const std::string& path : llvm::concat<const std::string>(job.outputs, job.inputs))
            addOwn(path);
        addOwn(job.dependencyFile);
        for (const std::string& input : given.inputs) {
            m_inputs.insert(tidied(input));
            if (isIntermediate(input) && input.starts_with(m_profileFolder + "/.jobs/"))
                m_workFolders.insert(parentPath(input) + "/");
        }
        for (const std::string& header : run.dependencies)
            m_headers.insert(tidied(header));
    }

    std::vector<Facts> take() {
        const Observation& observation = m_run.process.observation;
        for (const std::string& path : llvm::concat<const std::string>(m_given.inputs, m_given.command->toolFiles))
            requireSettled(path);
        if (observation.isComplete)
            for (const Access& access : observation.accesses)
                addAccess(access);
        else
            addWhatIsNamed();
        for (const StringRef header : m_headers.keys())
            addHeader(header.str());
        if (observation.readsClock && (!m_job.dependencyFile.empty() || (m_job.runsWhole && !m_job.source.empty())))
            m_local.push_back({Kind::Unrepeatable, m_job.source.empty() ? m_job.id : m_job.source});

        std::vector<Facts> sets = m_run.preludeFacts.value_or(std::vector<Facts>());
        // Apart, because many jobs read the same installed files.
        for (std::vector<Fact>* facts : {&m_installed, &m_local})
            if (!facts->empty())
                sets.push_back(m_owner.setOf(std::move(*facts)));
        if (m_run.preludeFacts)
            m_aboutJob.push_back({Kind::Prelude});
        if (!m_aboutJob.empty())
            sets.push_back(makeFactSet(std::move(m_aboutJob)));
        return sets;
    }

private:
    /// The given facts cover these, whichever checkout and profile they are in.
    void addOwn(StringRef path) {
        for (path = tidied(path); !path.empty() && m_own.insert(path).second;)
            path = llvm::sys::path::parent_path(path);
    }

    bool isOwn(const Access& access) const {
        const std::string& folder = m_owner.m_plan.folder;
        if (access.kind == Access::Kind::Program)
            return llvm::is_contained(m_given.command->toolFiles, access.path);
        if (access.kind == Access::Kind::Variable || access.kind == Access::Kind::Listed)
            return false;
        // Only jobs write there, and what they write has names that no other search asks for.
        if (access.kind == Access::Kind::Absent && isIntermediate(access.path) &&
            llvm::any_of(m_workFolders, [&](const std::string& work) {
                return pathBelow(folder, access.path).starts_with(work) || access.path.starts_with(work);
            }))
            return true;
        // Where an input really lies can get into an output.
        if (access.kind == Access::Kind::Resolved && m_inputs.contains(access.path) && m_job.source == access.path)
            return false;
        const StringRef path = StringRef(access.path).rtrim('/');
        return path == "." || path == folder || m_own.contains(path) ||
               (access.kind != Access::Kind::Read && m_own.contains(pathBelow(folder, path)));
    }

    void add(Kind kind, const std::string& name) {
        (isAbsolute(name) || kind == Kind::Variable ? m_installed : m_local)
            .push_back({kind, name, m_owner.valueOf(kind, name)});
        // Another profile's job would have looked in its own folder.
        if (pathBelow(m_profileFolder, pathBelow(m_owner.m_plan.folder, name)).size() <
            pathBelow(m_owner.m_plan.folder, name).size())
            m_aboutJob.push_back({Kind::Folder, m_owner.m_plan.folder, m_profileFolder});
    }

    void markUnsettled(const std::string& path) { m_local.push_back({Kind::Unsettled, path}); }

    void requireSettled(const std::string& path) {
        if (!m_files.isSettled(path) && !m_files.isFolder(path))
            markUnsettled(path);
    }

    /// A link or folder on the way may have been swapped, which leaves the times of the file behind it alone.
    bool isAsSeen(const Access& access) {
        const FileStamp now = m_files.stamp(access.path);
        if (access.kind == Access::Kind::Found || access.kind == Access::Kind::Absent)
            return now.exists() == (access.kind == Access::Kind::Found);
        return !access.stamp.exists() || access.stamp == now ||
               (access.kind == Access::Kind::Read && m_files.isFolder(access.path));
    }

    void addAccess(const Access& access) {
        const Kind kind = kindFor(access.kind);
        const bool isOwnFile = isOwn(access);
        if (kind != Kind::Variable && kind != Kind::OtherOutput && (!isOwnFile || m_inputs.contains(access.path)) &&
            !isAsSeen(access))
            markUnsettled(access.path);
        if (isOwnFile || (m_headers.contains(access.path) && (kind == Kind::File || kind == Kind::Found)))
            return;
        if (kind == Kind::OtherOutput) {
            if (isFile(m_files.fullPath(access.path)))
                m_local.push_back({kind, access.path});
            return;
        }
        add(kind, access.path);
        if (kind == Kind::File || kind == Kind::Tool || kind == Kind::Library)
            requireSettled(access.path);
        if (kind == Kind::File)
            noteReadByPrelude(access.path);
    }

    void addHeader(const std::string& path) {
        const bool isInput = m_inputs.contains(path);
        if (m_own.contains(path) && !isInput)
            return;
        const bool isSteady = m_job.steadiesSource && path == m_job.source && m_run.process.observation.isComplete;
        if (m_given.command->tracksIdentity && !isSteady)
            add(Kind::Identity, path);
        if (isInput)
            return;
        add(Kind::Header, path);
        requireSettled(path);
        noteReadByPrelude(path);
        // A path that the dependency file garbled, as it does a backslash, would be watched in vain.
        if (!m_run.process.observation.isComplete && !m_files.stamp(path).exists())
            markUnsettled(path);
    }

    /// A precompiled header holds the whole paths of its files.
    void noteReadByPrelude(const std::string& path) {
        if (m_job.stage == Stage::Prelude && !isAbsolute(path))
            m_aboutJob.push_back({Kind::Folder, m_owner.m_plan.folder});
    }

    /// Linkers find most of their inputs by themselves, so of a link nothing is known.
    void addWhatIsNamed() {
        m_local.push_back({Kind::Unobserved, fileName(m_job.command.front())});
        if (m_job.source.empty() || m_job.runsWhole)
            m_local.push_back({Kind::Unrepeatable});
        for (const StringRef argument : llvm::drop_begin(m_job.command))
            for (const StringRef word : {argument, argument.rsplit('=').second, argument.split('@').second})
                if (const std::string path = tidied(word).str();
                    !path.empty() && !m_own.contains(path) && isFile(m_files.fullPath(path))) {
                    add(Kind::File, path);
                    requireSettled(path);
                }
    }

    ObservedFacts& m_owner;
    FileIndex& m_files;
    const Job& m_job;
    const GivenFacts& m_given;
    const ToolRun& m_run;
    const std::string m_profileFolder;
    llvm::StringSet<> m_own;
    llvm::StringSet<> m_inputs;
    llvm::StringSet<> m_headers;
    std::set<std::string> m_workFolders;
    std::vector<Fact> m_installed;
    std::vector<Fact> m_local;
    std::vector<Fact> m_aboutJob;
};

/// Without the time of change, which would differ between computers that have the same packages. The loader's own
/// search cannot be observed, so what it would find first counts too.
std::string ObservedFacts::libraryValue(const std::string& path) {
    const std::scoped_lock lock(m_mutex);
    std::string& value = m_libraries[path];
    if (!value.empty())
        return value;
    Strings places{path};
    m_files.variable("LD_LIBRARY_PATH");
    for (const std::string& folder : environmentPaths("LD_LIBRARY_PATH"))
        places.push_back(joinPath(folder, fileName(path)));
    std::string stamps = m_files.variable("LD_PRELOAD");
    for (const std::string& place : places)
        if (const FileStamp stamp = m_files.stamp(place); stamp.exists())
            stamps += encode(stamp.size, stamp.modified);
    return value = digestOf(stamps);
}

std::string ObservedFacts::valueOf(Kind kind, const std::string& name) {
    switch (kind) {
    case Kind::Tool: return toolStamp({name}, m_files);
    case Kind::Library: return libraryValue(name);
    case Kind::Variable: return m_files.variable(name);
    case Kind::Header:
    case Kind::File: return m_files.digest(name);
    case Kind::Found: return !m_files.stamp(name).exists() ? "" : m_files.isFolder(name) ? "folder" : "file";
    case Kind::Listing: return m_files.listing(name);
    case Kind::Link:
        return m_files.stamp(name).exists() ? pathBelow(realPath(m_plan.folder), realPath(m_files.fullPath(name))) : "";
    case Kind::Identity: return encode(m_files.stamp(name).device, m_files.stamp(name).inode);
    default: return {};
    }
}

Facts ObservedFacts::setOf(std::vector<Fact> facts) {
    llvm::sort(facts);
    std::map<std::pair<uint64_t, uint64_t>, std::string_view> firstPaths;
    std::vector<Fact> aliases;
    for (const Fact& fact : facts)
        if (const FileStamp stamp = fact.kind == Kind::Header ? m_files.stamp(fact.name) : FileStamp(); stamp.exists())
            if (const auto [first, isNew] = firstPaths.try_emplace({stamp.device, stamp.inode}, fact.name); !isNew)
                aliases.push_back({Kind::SameFile, fact.name, std::string(first->second)});
    llvm::append_range(facts, aliases);
    return makeFactSet(std::move(facts));
}

std::vector<Facts> ObservedFacts::discover(const Job& job, const GivenFacts& given, const ToolRun& run) {
    return job.outputs.empty() ? std::vector<Facts>() : Discovery(*this, job, given, run).take();
}

Facts ObservedFacts::observeAgain(const Job& job, const Facts& discovered) {
    std::vector<Fact> facts;
    if (isAboutItsJob(*discovered)) {
        for (const Fact& fact : discovered->facts)
            if (fact.kind == Kind::Folder)
                facts.push_back({Kind::Folder, m_plan.folder, fact.value.empty() ? "" : profileFolder(job)});
            else if (!preludeOf(job).empty())
                facts.push_back(fact);
        return makeFactSet(std::move(facts));
    }
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto known = m_observed.find(discovered->id); known != m_observed.end())
            return known->second;
    }
    for (const Fact& fact : discovered->facts)
        if (fact.kind != Kind::Unsettled && fact.kind != Kind::SameFile)
            facts.push_back({fact.kind, fact.name, valueOf(fact.kind, fact.name)});
    Facts observed = setOf(std::move(facts));
    const std::scoped_lock lock(m_mutex);
    return m_observed[discovered->id] = observed->id == discovered->id ? discovered : observed;
}

bool isAboutItsJob(const FactSet& discovered) {
    return llvm::all_of(discovered.facts,
                        [](const Fact& fact) { return fact.kind == Kind::Prelude || fact.kind == Kind::Folder; });
}

Strings namesIn(const std::vector<Facts>& sets, Fact::Kind kind) {
    Strings names;
    for (const Facts& set : sets)
        for (const Fact& fact : set->facts)
            if (fact.kind == kind)
                names.push_back(fact.name);
    return names;
}

} // namespace fatline
