#include "core/plan/link/input_runs.h"

#include "core/support/path.h"

namespace fatline {
namespace {

constexpr std::string_view repeatMark = "/repeat-";

/// The end of the name stays, as the driver puts the arch there.
std::string repeatOf(const std::string& path, size_t index) {
    return index == 0 ? path : parentPath(path).append(repeatMark) + std::to_string(index) + "-" + fileName(path);
}

} // namespace

InputRuns::InputRuns(const LinkCommand& link, const std::function<bool(const LinkInput&)>& isUnbundled)
    : m_temporaryFolder(link.context.expander.temporaryFolder) {
    std::string first;
    size_t files = 0;
    for (const LinkInput& input : link.inputs) {
        const bool isOwnObject = isUnbundled(input) && input.kind == LinkInput::Kind::Object && !input.target.empty();
        if (isOwnObject && !first.empty()) {
            m_standIns[input.path] = repeatOf(first, m_lengths[first]++);
        } else if (isUnbundled(input)) {
            const bool isArchive = input.kind == LinkInput::Kind::Archive;
            first = m_standIns[input.path] =
                standIn("input" + std::to_string(files++) + (isArchive ? ".a" : ".o"), isArchive ? "!<arch>\n" : "");
            m_lengths[first] = 1;
        }
        if (!isOwnObject)
            first.clear();
    }
}

Arguments InputRuns::withFirstsOnly(const Arguments& arguments) const {
    const std::string start = parentPath(m_temporaryFolder).append(repeatMark);
    return arguments.where([&](const Argument& argument) { return !argument.value.starts_with(start); });
}

Expansion InputRuns::repeated(const Expansion& expansion) const {
    Expansion all{{}, expansion.diagnostics};
    std::map<std::string, size_t> lengths = m_lengths;
    for (const Strings& command : expansion.commands) {
        const auto input = llvm::find_if(command, [](const std::string& word) { return word.starts_with("-input="); });
        const auto run = input == command.end() ? m_lengths.end() : m_lengths.find(input->substr(input->find('=') + 1));
        if (run == m_lengths.end()) {
            Strings& taker = all.commands.emplace_back();
            for (const std::string& word : command)
                for (size_t index = 0; index < (lengths.contains(word) ? lengths[word] : 1); ++index)
                    taker.push_back(repeatOf(word, index));
            continue;
        }
        for (const std::string& output : temporariesIn(command, m_temporaryFolder))
            lengths[output] = run->second;
        for (size_t index = 0; index < run->second; ++index)
            for (std::string& word : all.commands.emplace_back(command))
                if (word.starts_with("-input=") || word.starts_with("-output="))
                    word = repeatOf(word, index);
    }
    return all;
}

} // namespace fatline
