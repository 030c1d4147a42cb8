#include "core/build/prelude_use.h"

#include "core/plan/prelude.h"
#include "core/plan/prelude_includes.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>

namespace fatline {
namespace {

void replaceAll(std::string& text, const std::string& from, const std::string& to) {
    for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
}

} // namespace

ReadyPrelude::ReadyPrelude(const Job& job, const JobRecord& record, const ReadyPrelude* base, const BuildState& state,
                           FileIndex& files)
    : m_files(files), m_header(preludeHeader(job)), m_printed(record.printed) {
    if (base)
        m_spellings = base->m_spellings;
    for (const std::string& id : record.discovered) {
        const Facts set = state.facts(id);
        for (const Fact& fact : set->facts)
            if (fact.kind == Fact::Kind::File)
                m_read.push_back(fact.name);
    }
    m_spellings.insert({m_header, job.outputs.front()});
    for (const std::string& path : m_read)
        m_spellings.insert(absolutePath(files.fullPath(path)));
    m_isUsable = !changesMeaning(job);
}

bool ReadyPrelude::changesMeaning(const Job& job) const {
    // A precompiled header turns relative paths into whole ones.
    const bool hasRelativePaths =
        llvm::any_of(m_read, [&](const std::string& path) { return m_files.fullPath(path) != path; });
    // The sources' folder is on the prelude's search path, where a header from another folder must not find anything.
    const std::string added = job.command[2] == "-iquote" ? job.command[3] : "";
    return llvm::any_of(m_read, [&](const std::string& path) {
        const auto record = m_files.read(path);
        if (!record || (hasRelativePaths && record->mentions.readsOwnPath))
            return true;
        const Mentions& mentions = record->mentions;
        const auto isFoundByMistake = [&](const std::string& name) {
            return !m_files.stamp(joinPath(parentPath(path), name)).exists() &&
                   m_files.stamp(joinPath(added, name)).exists();
        };
        return !added.empty() &&
               llvm::any_of(llvm::concat<const std::string>(mentions.quoted, mentions.probed), isFoundByMistake);
    });
}

/// The line in the source of each line of the header; none if the source no longer begins with them.
std::optional<std::vector<int>> ReadyPrelude::includeLines(const Job& user) const {
    const size_t skipped = bytesLeftToPrelude(user);
    std::vector<int> lines;
    if (skipped == 0)
        return lines;
    const Result<std::string> source = readFile(m_files.fullPath(user.source));
    const Result<std::string> header = readFile(m_header);
    std::string text;
    for (const LeadingInclude& include : leadingIncludes(source ? std::string_view(*source) : "")) {
        text += includeLine(include);
        lines.push_back(include.line);
        if (include.end == skipped && header && text == *header)
            return lines;
    }
    return std::nullopt;
}

bool ReadyPrelude::suits(const Job& user) const {
    return m_isUsable && includeLines(user);
}

void ReadyPrelude::complete(const Job& user, ToolRun& run) const {
    std::erase_if(run.dependencies, [&](const std::string& path) { return m_spellings.contains(path); });
    llvm::append_range(run.dependencies, m_read);

    std::string& text = run.process.output;
    text.insert(0, m_printed);
    if (text.empty())
        return;
    const std::vector<int> lines = includeLines(user).value_or(std::vector<int>());
    for (const auto& [index, line] : llvm::enumerate(lines))
        replaceAll(text, m_header + ":" + std::to_string(index + 1) + ":",
                   user.source + ":" + std::to_string(line) + ":");
    for (const std::string& path : m_read)
        if (const std::string whole = absolutePath(m_files.fullPath(path)); whole != path)
            replaceAll(text, whole + ":", path + ":");
}

} // namespace fatline
