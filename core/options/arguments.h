#pragma once

#include "core/support/message.h"
#include "core/support/origin.h"
#include "core/support/text.h"

#include <algorithm>

namespace fatline {

using Argument = Sourced<std::string>;

/// Arguments for clang's driver, each with the reason why it is there.
class Arguments {
public:
    Arguments() = default;
    explicit Arguments(std::vector<Argument> items) : m_items(std::move(items)) {}

    void add(const Strings& texts, const Origin& origin) {
        for (const std::string& text : texts)
            m_items.push_back({text, origin});
    }
    void add(const Arguments& more) { m_items.insert(m_items.end(), more.begin(), more.end()); }

    /// Leaves out those that are already there for the same reason.
    void addNew(const Arguments& more) {
        const std::vector<Argument> earlier = m_items;
        std::copy_if(more.begin(), more.end(), std::back_inserter(m_items), [&](const Argument& item) {
            return std::find(earlier.begin(), earlier.end(), item) == earlier.end();
        });
    }

    template <typename Predicate>
    Arguments where(Predicate isWanted) const {
        Arguments wanted;
        std::copy_if(begin(), end(), std::back_inserter(wanted.m_items), isWanted);
        return wanted;
    }

    Strings texts() const {
        Strings texts;
        for (const Argument& item : m_items)
            texts.push_back(item.value);
        return texts;
    }

    const Argument& operator[](size_t index) const { return m_items[index]; }
    std::vector<Argument>::const_iterator begin() const { return m_items.begin(); }
    std::vector<Argument>::const_iterator end() const { return m_items.end(); }
    bool operator==(const Arguments&) const = default;

private:
    std::vector<Argument> m_items;
};

inline Origin workaround(std::string code, std::string reason) {
    return {Origin::Kind::Workaround, std::move(code), {}, std::move(reason)};
}

inline Origin byFatline(std::string reason) {
    return {Origin::Kind::Fatline, {}, {}, std::move(reason)};
}

inline Origin fileOrigin() {
    return byFatline(msg("a file that this job reads or writes"));
}

} // namespace fatline
