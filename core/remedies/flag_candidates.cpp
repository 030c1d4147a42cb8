#include "core/options/option.h"
#include "core/remedies/candidates.h"
#include "core/support/message.h"

namespace fatline {
namespace {

/// Without them a build passes because it checks less, or has less in it.
constexpr llvm::StringRef noCureToDrop =
    "-Werror* -pedantic-errors -Wfatal* --Werror* -fsanitize* -fstack-protector* -fstack-clash* -fcf-protection* -fopenmp "
    "-fopenmp=* -D* -U* -include* -Wl,--no-undefined -Wl,-z,* --fatal-warnings -Wl,--fatal-warnings";

std::string shown(const std::vector<WrittenFlag>& flags) {
    Strings words;
    for (const WrittenFlag& flag : flags)
        words.push_back("\"" + join(flag.words, " ") + "\"");
    return join(words);
}

} // namespace

std::vector<WrittenFlag> flagsReaching(const Failure& failure, const Project& project, const std::string& profile) {
    std::vector<WrittenFlag> flags;
    const bool isInSource = failure.job && !failure.job->source.empty();
    for (const SettingsTable* table : project.tablesFor(failure.error.target, profile))
        for (const char* key :
             {"flags", "device_flags", "host_flags", "defines", "link_flags", "offload_linker_args"}) {
            const WrittenValue* written = table->location.file == projectFileName ? table->find(key) : nullptr;
            if (!written || (isInSource && key == std::string_view("link_flags")))
                continue;
            const auto& words = std::get<Strings>(written->value);
            for (size_t at = 0, length = 1; at < words.size(); at += length) {
                length = key == std::string_view("defines") ? 1 : readOption(words, at, Dialect::Driver).length;
                const auto own = llvm::ArrayRef(words).slice(at, length);
                flags.push_back({table->path, key, {own.begin(), own.end()}, at});
            }
        }
    return flags;
}

PossibleRemedy without(const std::vector<WrittenFlag>& flags, const Project& project) {
    std::map<std::pair<Strings, std::string>, Strings> lists;
    bool isCure = true;
    for (const WrittenFlag& flag : llvm::reverse(flags)) {
        Strings& items =
            lists.try_emplace({flag.table, flag.key}, std::get<Strings>(project.written(flag.table, flag.key)->value))
                .first->second;
        items.erase(items.begin() + flag.position, items.begin() + flag.position + flag.words.size());
        isCure &= flag.key != "defines" && !firstAmong(flag.words, noCureToDrop);
    }
    PossibleRemedy candidate{.fix = isCure ? msg("Remove %1 from '%2'.", shown(flags), flags.front().key) : "",
                             .finding = msg("It fails only with %1.", shown(flags)),
                             .caveat = msg("What that asks for is then no longer done.")};
    for (const auto& [place, items] : lists)
        candidate.edits.push_back(
            {place.first, place.second, items.empty() ? std::nullopt : std::optional<SettingValue>(items)});
    return candidate;
}

std::optional<PossibleRemedy> forHostOnly(const std::vector<WrittenFlag>& flags, const Project& project) {
    Strings words;
    for (const WrittenFlag& flag : flags) {
        const bool isMacro = flag.key == "defines";
        const std::string first = (isMacro ? "-D" : "") + flag.words.front();
        // A macro of the user's own would give host and device code different ideas of one type.
        if ((flag.key != "flags" && !isMacro) || flag.table != flags.front().table ||
            (first.starts_with("-D") && !first.starts_with("-D_")) ||
            isAmong(first, "-W* -U* -include* -std* -isystem* -I*"))
            return std::nullopt;
        words.push_back(first);
        llvm::append_range(words, llvm::drop_begin(flag.words));
    }
    PossibleRemedy candidate = without(flags, project);
    candidate.edits.push_back(project.additionsTo(flags.front().table, "host_flags", words));
    candidate.fix = msg("Move %1 from '%2' to 'host_flags'.", shown(flags), flags.front().key);
    candidate.finding = msg("It fails only if device code gets %1.", shown(flags));
    candidate.caveat = msg("Device code then goes without it.");
    return candidate;
}

} // namespace fatline
