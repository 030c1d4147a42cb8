#include "core/import/targets/hoisting.h"

#include "core/project/settings.h"
#include "core/project/value_reader.h"

namespace fatline::importing {
namespace {

using Items = std::vector<Strings>;
using Lists = std::vector<Items*>;

constexpr llvm::StringRef ownKeys = "type output_name sources objects uses device_link";
constexpr llvm::StringRef deviceKeys =
    "archs device_opt device_flags toolchain hip_path cuda_path device_lib_path openmp_path";

Items commonest(const Lists& lists) {
    std::map<Items, size_t> counts;
    for (const Items* list : lists)
        ++counts[*list];
    return llvm::max_element(counts, llvm::less_second())->first;
}

/// A value of its own replaces the inherited one, so the commonest is hoisted.
Items hoistValue(const Lists& lists) {
    Items value = commonest(lists);
    const auto isIt = [&](const Items* list) { return *list == value; };
    if (lists.size() > 1 && llvm::count_if(lists, isIt) == 1)
        return {};
    for (Items* list : lists)
        if (isIt(list))
            list->clear();
    return value;
}

/// Inherited items come first, so only a common start keeps the order.
Items hoistStart(const Lists& lists) {
    Items start = *lists.front();
    for (const Items* list : lists)
        start.erase(std::ranges::mismatch(start, *list).in1, start.end());
    for (Items* list : lists)
        list->erase(list->begin(), list->begin() + std::ssize(start));
    return start;
}

Items hoistAnywhere(const Lists& lists) {
    Items common = *lists.front();
    for (const Items* list : lists) {
        const std::set<Strings> present(list->begin(), list->end());
        std::erase_if(common, [&](const Strings& item) { return !present.contains(item); });
    }
    const std::set<Strings> hoisted(common.begin(), common.end());
    for (Items* list : lists)
        std::erase_if(*list, [&](const Strings& item) { return hoisted.contains(item); });
    return common;
}

/// The lists of those whom the key affects; none unless each of them has one.
Lists listsOf(std::vector<Heir>& heirs, const std::string& key, bool isForC) {
    Lists lists;
    for (Heir& heir : heirs) {
        const bool isStandard = key == "std";
        if (isStandard
                ? !(isForC ? heir.hasC : heir.hasCxx)
                : !heir.hasDeviceCode && isAmong(key, deviceKeys) && !(key == "toolchain" && heir.values.contains(key)))
            continue;
        const auto entry = heir.values.find(key);
        if (entry == heir.values.end() || (isStandard && isStandardOfC(entry->second.front().front()) != isForC))
            return {};
        lists.push_back(&entry->second);
    }
    return lists;
}

} // namespace

Values hoist(std::vector<Heir>& heirs, size_t fewestHeirs) {
    Values hoisted;
    const bool isAllC = llvm::none_of(heirs, std::mem_fn(&Heir::hasCxx));
    for (const Setting& setting : allSettings()) {
        const Lists lists = isAmong(setting.key, ownKeys) ? Lists() : listsOf(heirs, setting.key, isAllC);
        if (lists.size() < fewestHeirs)
            continue;
        Items items = setting.key == "defines" ? hoistAnywhere(lists)
                      : setting.appends        ? hoistStart(lists)
                                               : hoistValue(lists);
        if (!items.empty())
            hoisted[setting.key] = std::move(items);
    }
    const auto isRedundant = [&](const auto& entry) {
        const auto inherited = hoisted.find(entry.first);
        return entry.second.empty() ||
               (inherited != hoisted.end() && *inherited == entry && !findSetting(entry.first)->appends);
    };
    for (Heir& heir : heirs)
        std::erase_if(heir.values, isRedundant);
    return hoisted;
}

} // namespace fatline::importing
