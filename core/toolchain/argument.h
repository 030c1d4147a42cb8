#pragma once

#include "core/support/origin.h"
#include "core/support/text.h"

namespace fatline {

using Argument = Sourced<std::string>;

/// Arguments for clang's driver, each with the reason why it is there.
class Arguments {
public:
    void add(const Strings& texts, const Origin& origin) {
        for (const std::string& text : texts)
            m_items.push_back({text, origin});
    }
    void add(const Arguments& more) { m_items.insert(m_items.end(), more.begin(), more.end()); }

    Arguments without(const Origin& origin) const {
        Arguments rest = *this;
        std::erase_if(rest.m_items, [&](const Argument& item) { return item.origin == origin; });
        return rest;
    }

    Strings texts() const {
        Strings texts;
        for (const Argument& item : m_items)
            texts.push_back(item.value);
        return texts;
    }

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

} // namespace fatline
