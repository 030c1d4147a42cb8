#include "core/build/prelude_use.h"

#include "core/plan/prelude.h"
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
    : m_files(files), m_printed(record.printed) {
    if (base) {
        m_headers = base->m_headers;
        m_spellings = base->m_spellings;
    }
    if (const Result<std::string> text = readFile(preludeHeader(job)); !text || !text->empty())
        m_headers.push_back(preludeHeader(job));
    for (const std::string& id : record.discovered) {
        const Facts set = state.facts(id);
        for (const Fact& fact : set->facts)
            if (fact.kind == Fact::Kind::File)
                m_read.push_back(fact.name);
    }
    m_spellings.insert({preludeHeader(job), job.outputs.front()});
    for (const std::string& path : m_read)
        m_spellings.insert(absolutePath(files.fullPath(path)));
    m_besideFolder = job.command[2] == "-iquote" ? job.command[3] : "";
    m_isUsable = !changesMeaning();
}

bool ReadyPrelude::changesMeaning() const {
    // A precompiled header turns relative paths into whole ones.
    const bool hasRelativePaths =
        llvm::any_of(m_read, [&](const std::string& path) { return m_files.fullPath(path) != path; });
    // The sources' folder is on the prelude's search path, where a header from another folder must not find anything.
    return llvm::any_of(m_read, [&](const std::string& path) {
        const auto record = m_files.read(path);
        if (!record || (hasRelativePaths && record->mentions.readsOwnPath))
            return true;
        const Mentions& mentions = record->mentions;
        const auto isFoundByMistake = [&](const std::string& name) {
            return !m_files.stamp(joinPath(parentPath(path), name)).exists() &&
                   m_files.stamp(joinPath(m_besideFolder, name)).exists();
        };
        return !m_besideFolder.empty() &&
               llvm::any_of(llvm::concat<const std::string>(mentions.quoted, mentions.probed), isFoundByMistake);
    });
}

/// One for each header; none if the source, or a header that it begins with, has changed since the plan was made.
std::optional<std::vector<PreludeLayer>> ReadyPrelude::layersOf(const Job& user) const {
    const size_t skipped = bytesLeftToPrelude(user);
    const Result<std::string> source = readFile(m_files.fullPath(user.source));
    std::vector<LeadingInclude> includes = leadingIncludes(source ? std::string_view(*source) : "");
    std::erase_if(includes, [&](const LeadingInclude& include) { return include.end > skipped; });
    if ((includes.empty() ? 0 : includes.back().end) != skipped)
        return std::nullopt;
    PreludeLayers found = preludeLayers(user, includes, m_files.fullPath("."));
    std::vector<PreludeLayer> layers{std::move(found.installed), std::move(found.own)};
    std::erase_if(layers, [](const PreludeLayer& layer) { return layer.header.empty(); });
    const auto isInHeader = [](const PreludeLayer& layer, const std::string& header) {
        const Result<std::string> text = readFile(header);
        return text && *text == layer.header;
    };
    const bool isSame = std::ranges::equal(layers, m_headers, isInHeader) &&
                        m_besideFolder == (layers.empty() ? "" : layers.back().besideFolder);
    return isSame ? std::optional(std::move(layers)) : std::nullopt;
}

bool ReadyPrelude::suits(const Job& user) const {
    return m_isUsable && layersOf(user);
}

void ReadyPrelude::complete(const Job& user, ToolRun& run) const {
    std::erase_if(run.dependencies, [&](const std::string& path) { return m_spellings.contains(path); });
    llvm::append_range(run.dependencies, m_read);

    std::string& text = run.process.output;
    text.insert(0, m_printed);
    if (text.empty())
        return;
    // The layers of a prelude that is itself a layer are put right when its user runs.
    const auto layers = user.stage == Stage::Prelude ? std::nullopt : layersOf(user);
    for (size_t layer = 0; layers && layer < layers->size(); ++layer)
        for (const auto& [index, place] : llvm::enumerate((*layers)[layer].places)) {
            std::string stack = user.source + ":" + std::to_string(place.sourceLine) + ":";
            for (const std::string& header : place.headers)
                stack += "\nIn file included from " + header + ":";
            replaceAll(text, m_headers[layer] + ":" + std::to_string(index + 1) + ":", stack);
        }
    for (const std::string& path : m_read)
        if (const std::string whole = absolutePath(m_files.fullPath(path)); whole != path)
            replaceAll(text, whole + ":", path + ":");
}

} // namespace fatline
