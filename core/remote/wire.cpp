#include "core/remote/wire.h"

namespace fatline::wire {

void Writer::number(uint64_t value) {
    for (; value >= 0x80; value >>= 7)
        bytes += static_cast<char>(value | 0x80);
    bytes += static_cast<char>(value);
}

void Writer::text(std::string_view text) {
    // Commands resemble each other, and comparing is quicker than looking up.
    if (m_last && m_last->second.next && std::string_view(m_last->second.next->getKey()) == text) {
        m_last = m_last->second.next;
        return number(m_last->second.number);
    }
    const auto [entry, isNew] = m_texts.try_emplace(text, Known{m_texts.size() + 1});
    if (m_last)
        m_last->second.next = &*entry;
    m_last = &*entry;
    number(isNew ? 0 : entry->second.number);
    if (isNew) {
        number(text.size());
        bytes += text;
    }
}

bool Writer::pointer(const void* address) {
    if (!address) {
        number(0);
        return false;
    }
    const auto [entry, isNew] = m_pointers.try_emplace(address, m_pointers.size() + 1);
    number(entry->second);
    return isNew;
}

Reader::Reader(std::string_view bytes)
    : m_rest(bytes), m_allowance(std::min<uint64_t>((uint64_t{128} << 20) + 256 * bytes.size(), uint64_t{2} << 30)) {}

bool Reader::spend(uint64_t memory) {
    if (require(memory <= m_allowance))
        m_allowance -= memory;
    return m_isGood;
}

uint64_t Reader::number(uint64_t greatest) {
    uint64_t value = 0;
    for (int shift = 0; require(!m_rest.empty() && shift < 64); shift += 7) {
        const auto byte = static_cast<uint8_t>(m_rest.front());
        m_rest.remove_prefix(1);
        value |= uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80)
            break;
    }
    return require(value <= greatest) ? value : 0;
}

std::string_view Reader::text() {
    uint64_t index = number(m_texts.size());
    if (index == 0 && spend(sizeof(std::string_view))) {
        const size_t size = count(0);
        m_texts.push_back(m_rest.substr(0, size));
        m_rest.remove_prefix(size);
        index = m_texts.size();
    }
    return m_isGood && spend(m_texts[index - 1].size()) ? m_texts[index - 1] : std::string_view();
}

size_t Reader::count(size_t itemSize) {
    const uint64_t count = number();
    // Items that stay behind take no bytes, but there are never more of them than of bytes in all.
    return require(itemSize > 0 ? count <= m_allowance / itemSize : count <= m_rest.size()) && spend(count * itemSize)
               ? count
               : 0;
}

std::shared_ptr<const void> Reader::pointer(const void* type,
                                            const std::function<std::shared_ptr<const void>()>& readValue) {
    const uint64_t index = number(m_pointers.size() + 1);
    if (index == 0)
        return nullptr;
    constexpr uint64_t largestValue = 1024;
    if (index > m_pointers.size() && spend(largestValue)) {
        m_pointers.emplace_back();
        std::shared_ptr<const void> value = readValue();
        m_pointers[index - 1] = {type, std::move(value)};
    }
    return m_isGood && require(m_pointers[index - 1].first == type) ? m_pointers[index - 1].second : nullptr;
}

void Form<SettingValue>::write(Writer& out, const SettingValue& value) {
    out.number(value.index());
    std::visit([&](const auto& held) { wire::write(out, held); }, value);
}

SettingValue Form<SettingValue>::read(Reader& in) {
    switch (in.number(2)) {
    case 0: return wire::read<bool>(in);
    case 1: return wire::read<std::string>(in);
    default: return wire::read<Strings>(in);
    }
}

} // namespace fatline::wire
