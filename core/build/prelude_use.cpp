#include "core/build/prelude_use.h"

#include "core/shortcuts/prelude/prelude.h"
#include "core/support/files.h"
#include "core/support/path.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

namespace fatline {
namespace {

void replaceAll(std::string& text, const std::string& from, const std::string& to) {
    for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
}

bool beginWith(const std::vector<PreludeLine>& found, const std::vector<PreludeLine>& planned) {
    return found.size() >= planned.size() && std::equal(planned.begin(), planned.end(), found.begin());
}

} // namespace

ReadyPrelude::ReadyPrelude(const Job& job, const JobRecord& record, const ReadyPrelude* base, const BuildState& state,
                           FileIndex& files)
    : m_files(files), m_facts(state.discovered(record)), m_printed(record.printed) {
    if (base) {
        m_headers = base->m_headers;
        m_spellings = base->m_spellings;
    }
    if (const Result<std::string> text = readFile(preludeHeader(job)); !text || !text->empty())
        m_headers.push_back(preludeHeader(job));
    std::erase_if(m_facts, [](const Facts& set) { return isAboutItsJob(*set); });
    // A precompiled header turns every path into a whole one, without "." in it.
    const auto add = [&](const std::string& path, const std::string& spelling) {
        for (const std::string& known : {path, absolutePath(files.fullPath(path))}) {
            m_spellings[known] = spelling;
            for (std::string folder = parentPath(known); !folder.empty() && m_spellings.try_emplace(folder).second;)
                folder = parentPath(folder);
        }
    };
    add(preludeHeader(job), {});
    add(job.outputs.front(), {});
    for (const std::string& path : namesIn(m_facts, Fact::Kind::Header))
        add(path, path);
}

bool ReadyPrelude::holds(const Basis& basis) const {
    const std::scoped_lock lock(m_mutex);
    const auto [entry, isNew] = m_checked.try_emplace(&basis);
    return isNew ? entry->second = basis.holds() : entry->second;
}

bool ReadyPrelude::suits(const Job& user) const {
    const PreludeUse& use = *user.preludeUse;
    const Result<std::string> source = readFile(m_files.fullPath(user.source));
    if (!source || !use.examination || !holds(*use.examination->basis))
        return false;
    const PreludeLines now = preludeLines(user, leadingIncludes(*source), m_files.fullPath("."));
    return beginWith(now.installed, use.lines.installed) && beginWith(now.own, use.lines.own) &&
           (use.lines.own.empty() || now.directCount() == use.lines.directCount());
}

void ReadyPrelude::complete(const Job& user, ToolRun& run) const {
    completeObservation(user, run);
    run.process.output.insert(0, m_printed);
    if (!run.process.output.empty())
        completeMessages(user, run.process.output);
}

void ReadyPrelude::completeObservation(const Job& user, ToolRun& run) const {
    run.preludeFacts = m_facts;
    std::erase_if(run.dependencies, [&](const std::string& path) { return m_spellings.contains(path); });
    std::vector<Access>& accesses = run.process.observation.accesses;
    std::erase_if(accesses, [&](Access& access) {
        const auto known = m_spellings.find(access.path);
        if (known == m_spellings.end() || (access.kind != Access::Kind::Found && access.kind != Access::Kind::Read))
            return false;
        // A header that is read again must be the one that the prelude has.
        access.path = known->second;
        return access.path.empty() || access.kind == Access::Kind::Found;
    });
    // The plain job would have looked beside its source first.
    if (user.preludeUse)
        for (const PreludeLine& line :
             llvm::concat<const PreludeLine>(user.preludeUse->lines.installed, user.preludeUse->lines.own))
            if (line.spelling.starts_with('"') && line.headers.empty() && line.besideFolder.empty())
                if (const std::string path =
                        joinPath(parentPath(user.source), line.spelling.substr(1, line.spelling.size() - 2));
                    !llvm::sys::path::is_absolute(line.spelling.substr(1)))
                    accesses.push_back({m_files.isFolder(path) ? Access::Kind::Found : Access::Kind::Absent, path});
}

void ReadyPrelude::completeMessages(const Job& user, std::string& text) const {
    // The layers of a prelude that is itself a layer are put right when its user runs.
    if (!user.preludeUse)
        return;
    auto header = m_headers.begin();
    for (const auto* lines : {&user.preludeUse->lines.installed, &user.preludeUse->lines.own}) {
        for (const auto& [index, line] : llvm::enumerate(*lines)) {
            std::string stack = user.source + ":" + std::to_string(line.sourceLine) + ":";
            for (const std::string& place : line.headers)
                stack += "\nIn file included from " + place + ":";
            replaceAll(text, *header + ":" + std::to_string(index + 1) + ":", stack);
        }
        header += !lines->empty();
    }
    for (const llvm::StringRef respelling : user.preludeUse->examination->respellings)
        replaceAll(text, respelling.split('=').first.str() + ":", respelling.split('=').second.str() + ":");
}

void forgetHeaderOf(const Job& prelude, ToolRun& run) {
    const std::string& header = preludeHeader(prelude);
    std::erase(run.dependencies, header);
    std::erase_if(run.process.observation.accesses, [&](const Access& access) {
        return access.kind == Access::Kind::Absent && access.path.starts_with(parentPath(header) + "/");
    });
}

} // namespace fatline
