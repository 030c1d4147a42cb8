#include "core/build/reasons.h"

#include "core/build/job_facts.h"
#include "core/support/message.h"

#include <llvm/ADT/STLExtras.h>

#include <set>

namespace fatline {
namespace {

using Kind = Fact::Kind;

/// The arguments that `others` lacks, for people.
std::string onlyIn(const std::string& arguments, const std::string& others) {
    constexpr size_t mostShown = 4;
    const Strings otherWords = split(others, argumentSeparator.front());
    std::multiset<std::string> unmatched(otherWords.begin(), otherWords.end());
    Strings words;
    for (const std::string& word : split(arguments, argumentSeparator.front())) {
        if (const auto match = unmatched.find(word); match != unmatched.end())
            unmatched.erase(match);
        else if (word.find(ownFileMark) == std::string::npos)
            words.push_back(word);
    }
    if (words.size() > mostShown) {
        words.resize(mostShown);
        words.emplace_back("…");
    }
    return join(words, " ");
}

std::string describeArguments(const std::string& before, const std::string& now) {
    const std::string removed = onlyIn(before, now);
    const std::string added = onlyIn(now, before);
    if (!removed.empty() && !added.empty())
        return msg("the command has '%1' in place of '%2'", added, removed);
    if (!added.empty())
        return msg("the command now has '%1'", added);
    return removed.empty() ? "" : msg("the command no longer has '%1'", removed);
}

/// One of the two may be null.
std::string describe(const Fact* before, const Fact* now) {
    const Fact& fact = now ? *now : *before;
    switch (fact.kind) {
    case Kind::Tool:
        return before && now ? msg("the tool '%1' changed", fact.name)
               : now         ? msg("the tool is now '%1'", fact.name)
                             : "";
    case Kind::Library: return msg("the tool's library '%1' changed", fact.name);
    case Kind::Variable: return msg("the environment variable %1 changed", fact.name);
    case Kind::Arguments:
    case Kind::OwnArguments: return before && now ? describeArguments(before->value, now->value) : "";
    case Kind::Prelude: return msg("it was made with a prelude, and now has none");
    case Kind::Folder: return msg("the project's folder moved");
    case Kind::Unsettled: return msg("'%1' changed while the last build ran", fact.name);
    case Kind::Identity:
        return before && now ? msg("'%1' was replaced by another file, which renames its OpenMP kernels", fact.name)
                             : "";
    case Kind::Unrepeatable: return now ? describeUnrepeatable(fact) : "";
    case Kind::Unobserved:
    case Kind::OtherOutput: return "";
    case Kind::Listing: return msg("the files in '%1' are not the same", fact.name);
    case Kind::Link:
    case Kind::SameFile: return msg("'%1' leads to another file", fact.name);
    case Kind::Header:
    case Kind::File:
    case Kind::Found:
    case Kind::Input: break;
    }
    if (!now || (fact.kind != Kind::Input && now->value.empty()))
        return msg("'%1' is gone", fact.name);
    return before && !before->value.empty() ? msg("'%1' changed", fact.name) : msg("'%1' is new", fact.name);
}

} // namespace

StaleCause describeChange(const std::vector<Facts>& before, const std::vector<Facts>& now) {
    std::map<std::pair<Kind, std::string_view>, std::pair<const Fact*, const Fact*>> pairs;
    const auto collect = [&](const std::vector<Facts>& sets, const std::vector<Facts>& others, auto side) {
        for (const Facts& set : sets)
            if (llvm::none_of(others, [&](const Facts& other) { return other->id == set->id; }))
                for (const Fact& fact : set->facts)
                    pairs[{fact.kind, fact.name}].*side = &fact;
    };
    collect(before, now, &std::pair<const Fact*, const Fact*>::first);
    collect(now, before, &std::pair<const Fact*, const Fact*>::second);
    if (pairs.empty())
        return {};
    for (const auto& [key, pair] : pairs)
        if (!pair.first || !pair.second || *pair.first != *pair.second)
            if (std::string reason = describe(pair.first, pair.second); !reason.empty())
                return {std::move(reason), key.first == Kind::Input ? std::string(key.second) : ""};
    return {msg("the command changed")};
}

std::string describeUnrepeatable(const Fact& fact) {
    return fact.name.empty() ? msg("the files that it reads are not all known")
                             : msg("'%1' uses __TIME__, __DATE__ or __TIMESTAMP__", fact.name);
}

} // namespace fatline
