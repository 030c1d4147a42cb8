#include "core/store/build_state.h"

#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>

namespace fatline {
namespace {

template <typename Map>
typename Map::mapped_type valueOrNull(const Map& map, const std::string& key) {
    const auto found = map.find(key);
    return found == map.end() ? nullptr : found->second;
}

template <typename Record>
bool loadRecord(std::string_view payload, std::shared_ptr<const Record>& slot) {
    auto record = std::make_shared<Record>();
    slot = record;
    return decode(payload, *record);
}

} // namespace

std::string stateFolder(const std::string& projectFolder) {
    return joinPath(projectFolder, "build/.fatline");
}

BuildState::BuildState(const std::string& projectFolder) : m_path(joinPath(stateFolder(projectFolder), "state")) {
    const Result<std::string> journal = readFile(m_path);
    std::string_view rest = journal ? std::string_view(*journal) : "";
    size_t frames = 0;
    for (auto payload = nextFrame(rest); payload && load(*payload); payload = nextFrame(rest))
        ++frames;
    const size_t live = m_jobs.size() + m_files.size() + m_facts.size();
    m_needsRewrite = !journal || !rest.empty() || frames > live + live / 2 + 100;
}

bool BuildState::load(std::string_view payload) {
    Frame frame{};
    std::string key;
    if (!decode(payload, frame) || !decode(payload, key))
        return false;
    switch (frame) {
    case Frame::Job: return loadRecord(payload, m_jobs[key]);
    case Frame::File: return loadRecord(payload, m_files[key]);
    case Frame::Claim: return decode(payload, m_claims[key]);
    case Frame::Facts: break;
    }
    auto set = std::make_shared<FactSet>(FactSet{key});
    m_facts[key] = set;
    return decode(payload, set->facts);
}

std::shared_ptr<const JobRecord> BuildState::job(const std::string& output) const {
    const std::scoped_lock lock(m_mutex);
    return valueOrNull(m_jobs, output);
}

std::shared_ptr<const FileRecord> BuildState::file(const std::string& path) const {
    const std::scoped_lock lock(m_mutex);
    return valueOrNull(m_files, path);
}

Facts BuildState::facts(const std::string& id) const {
    const std::scoped_lock lock(m_mutex);
    return valueOrNull(m_facts, id);
}

std::vector<Facts> BuildState::discovered(const JobRecord& record) const {
    std::vector<Facts> sets;
    for (const std::string& id : record.discovered)
        if (Facts set = facts(id))
            sets.push_back(std::move(set));
    return sets;
}

void BuildState::setJob(const std::string& output, JobRecord record, const std::vector<Facts>& sets) {
    const std::scoped_lock lock(m_mutex);
    for (const Facts& set : sets)
        if (m_facts.emplace(set->id, set).second)
            m_unwritten += framed(encode(Frame::Facts, set->id, set->facts));
    m_unwritten += framed(encode(Frame::Job, output, record));
    m_jobs[output] = std::make_shared<const JobRecord>(std::move(record));
}

void BuildState::setFile(const std::string& path, std::shared_ptr<const FileRecord> record) {
    const std::scoped_lock lock(m_mutex);
    m_unwritten += framed(encode(Frame::File, path, *record));
    m_files[path] = std::move(record);
}

void BuildState::claim(const std::string& path, const std::string& digest) {
    const std::scoped_lock lock(m_mutex);
    m_unwritten += framed(encode(Frame::Claim, path, digest));
    m_claims[path] = digest;
}

std::optional<std::string> BuildState::claimOf(const std::string& path) const {
    const std::scoped_lock lock(m_mutex);
    const auto found = m_claims.find(path);
    return found == m_claims.end() ? std::nullopt : std::optional(found->second);
}

std::map<std::string, std::string> BuildState::claims() const {
    const std::scoped_lock lock(m_mutex);
    return m_claims;
}

Status BuildState::rewrite() {
    std::string bytes;
    for (const auto& [path, digest] : m_claims)
        bytes += framed(encode(Frame::Claim, path, digest));
    std::unordered_map<std::string, Facts> named;
    for (const auto& [output, record] : m_jobs) {
        for (const std::string& id : llvm::concat<const std::string>(record->given, record->discovered))
            if (const Facts set = valueOrNull(m_facts, id); set && named.emplace(id, set).second)
                bytes += framed(encode(Frame::Facts, id, set->facts));
        bytes += framed(encode(Frame::Job, output, *record));
    }
    m_facts = std::move(named);
    for (const auto& [path, record] : m_files)
        bytes += framed(encode(Frame::File, path, *record));
    return writeFileAtomically(m_path, bytes);
}

Status BuildState::flush() {
    const std::scoped_lock lock(m_mutex);
    if (m_unwritten.empty())
        return {};
    // Frames behind an append that failed halfway could not be read.
    Status status = m_needsRewrite || !appendToFile(m_path, m_unwritten) ? rewrite() : Status();
    m_needsRewrite = !status;
    if (status)
        m_unwritten.clear();
    return status;
}

} // namespace fatline
