#pragma once

// Plain values as bytes, for a program that was built from the same headers. A struct is its members in their order, so
// a new member needs no code here. The reader takes its bytes for hostile.

#include "core/support/result.h"

#include <llvm/ADT/StringMap.h>
#include <tie_members.h>

#include <chrono>
#include <source_location>
#include <unordered_map>

namespace fatline::wire {

/// A member of such a type is not sent, and arrives empty.
template <typename T>
inline constexpr bool staysBehind = false;

/// Specialise it for a type whose users rely on something, such as that an index is in range.
template <typename T>
bool isSound(const T& /*value*/) {
    return true;
}

/// Specialise it for a class, with `write` and `read`.
template <typename T>
struct Form {};

class Writer {
public:
    void number(uint64_t value);
    /// Each text is sent once, and then by its number.
    void text(std::string_view text);
    /// The same for what a pointer shares. True if the value has to follow.
    bool pointer(const void* address);

    std::string bytes;

private:
    struct Known {
        uint64_t number = 0;
        llvm::StringMapEntry<Known>* next = nullptr; ///< the text that followed it the last time
    };

    llvm::StringMap<Known> m_texts;
    llvm::StringMapEntry<Known>* m_last = nullptr;
    std::unordered_map<const void*, uint64_t> m_pointers;
};

/// After a failure it gives zeros and empty texts.
class Reader {
public:
    explicit Reader(std::string_view bytes);

    uint64_t number(uint64_t greatest = UINT64_MAX);
    std::string_view text();
    /// Of items that take `itemSize` bytes of memory each.
    size_t count(size_t itemSize);
    std::shared_ptr<const void> pointer(const void* type,
                                        const std::function<std::shared_ptr<const void>()>& readValue);

    bool require(bool holds) { return m_isGood = m_isGood && holds; }
    bool isGood() const { return m_isGood; }
    bool isComplete() const { return m_isGood && m_rest.empty(); }

    int depth = 0;

private:
    bool spend(uint64_t memory);

    std::string_view m_rest;
    uint64_t m_allowance; ///< of memory for the values
    bool m_isGood = true;
    std::vector<std::string_view> m_texts;
    std::vector<std::pair<const void*, std::shared_ptr<const void>>> m_pointers;
};

template <typename T, template <typename...> typename Template>
inline constexpr bool isA = false;
template <template <typename...> typename Template, typename... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

struct Anything {
    template <typename T>
    operator T() const;
};

template <typename T, size_t... Indices>
constexpr bool takesValues(std::index_sequence<Indices...> /*count*/) {
    return requires { T{(void(Indices), Anything())...}; };
}

template <typename T, size_t Count = mostMembers>
constexpr size_t memberCount() {
    if constexpr (takesValues<T>(std::make_index_sequence<Count>()))
        return Count;
    else
        return memberCount<T, Count - 1>();
}

template <typename T>
auto membersOf(T& value) {
    using Plain = std::remove_const_t<T>;
    if constexpr (requires { std::tuple_size<Plain>::value; })
        return std::apply([](auto&... items) { return std::tie(items...); }, value);
    else
        return tieMembers(value, std::integral_constant<size_t, memberCount<Plain>()>());
}

/// A compiler spells an enumerator by its name, and any other value as a cast.
template <auto Value>
constexpr bool isEnumerator() {
    const std::string_view function = std::source_location::current().function_name();
    return function.find("= (") == std::string_view::npos;
}

template <typename Enum, int Last = 0>
constexpr uint64_t lastEnumerator() {
    if constexpr (isEnumerator<static_cast<Enum>(Last + 1)>()) // NOLINT(clang-analyzer-optin.core.EnumCastOutOfRange)
        return lastEnumerator<Enum, Last + 1>();
    else
        return Last;
}

template <typename T>
void write(Writer& out, const T& value) {
    if constexpr (staysBehind<T> || std::is_empty_v<T>) {
        return;
    } else if constexpr (requires { &Form<T>::write; }) {
        Form<T>::write(out, value);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        out.number(static_cast<uint64_t>(value));
    } else if constexpr (std::convertible_to<T, std::string_view>) {
        out.text(value);
    } else if constexpr (isA<T, std::vector> || isA<T, std::map>) {
        out.number(value.size());
        for (const auto& item : value)
            write<typename T::value_type>(out, item);
    } else if constexpr (isA<T, std::optional> || isA<T, Result>) {
        out.number(static_cast<bool>(value));
        if (value)
            write(out, *value);
        else if constexpr (isA<T, Result>)
            write(out, value.error());
    } else if constexpr (isA<T, std::shared_ptr>) {
        if (out.pointer(value.get()))
            write(out, *value);
    } else {
        std::apply([&](const auto&... members) { (write(out, members), ...); }, membersOf(value));
    }
}

template <typename T>
T read(Reader& in);

template <typename T>
T readItems(Reader& in) {
    T items;
    constexpr int deepest = 32;
    in.require(++in.depth <= deepest);
    size_t left = in.count(sizeof(typename T::value_type));
    if constexpr (isA<T, std::vector>)
        items.reserve(left);
    for (; left > 0 && in.isGood(); --left) {
        if constexpr (isA<T, std::map>)
            items.insert(read<std::pair<typename T::key_type, typename T::mapped_type>>(in));
        else
            items.push_back(read<typename T::value_type>(in));
    }
    --in.depth;
    return items;
}

template <typename T>
T readMembers(Reader& in) {
    T value{};
    std::apply([&](auto&... members) { ((members = read<std::remove_cvref_t<decltype(members)>>(in)), ...); },
               membersOf(value));
    in.require(in.isGood() && isSound(value));
    return value;
}

template <typename T>
T read(Reader& in) {
    if constexpr (staysBehind<T> || std::is_empty_v<T>) {
        return {};
    } else if constexpr (requires { &Form<T>::read; }) {
        return Form<T>::read(in);
    } else if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(in.number(lastEnumerator<T>()));
    } else if constexpr (std::is_integral_v<T>) {
        return static_cast<T>(in.number());
    } else if constexpr (std::same_as<T, std::string>) {
        return T(in.text());
    } else if constexpr (isA<T, std::vector> || isA<T, std::map>) {
        return readItems<T>(in);
    } else if constexpr (isA<T, std::optional>) {
        return in.number(1) ? T(read<typename T::value_type>(in)) : T();
    } else if constexpr (isA<T, Result>) {
        return in.number(1) ? T(read<std::remove_cvref_t<decltype(*std::declval<T>())>>(in)) : T(read<Diagnostic>(in));
    } else if constexpr (isA<T, std::shared_ptr>) {
        using Value = std::remove_const_t<typename T::element_type>;
        static char type = 0;
        return std::static_pointer_cast<const Value>(
            in.pointer(&type, [&] { return std::make_shared<const Value>(read<Value>(in)); }));
    } else {
        return readMembers<T>(in);
    }
}

template <typename Count, typename Period>
struct Form<std::chrono::duration<Count, Period>> {
    using Duration = std::chrono::duration<Count, Period>;
    static void write(Writer& out, const Duration& time) { out.number(std::max<Count>(time.count(), 0)); }
    /// So small that sums of them do not overflow.
    static Duration read(Reader& in) { return Duration(in.number(uint64_t{1} << 42)); }
};

template <>
struct Form<std::chrono::system_clock::time_point> {
    using Moment = std::chrono::system_clock::time_point;
    static void write(Writer& out, const Moment& moment) {
        wire::write(out, std::chrono::duration_cast<std::chrono::milliseconds>(moment.time_since_epoch()));
    }
    static Moment read(Reader& in) { return Moment(wire::read<std::chrono::milliseconds>(in)); }
};

template <>
struct Form<SettingValue> {
    static void write(Writer& out, const SettingValue& value);
    static SettingValue read(Reader& in);
};

template <typename T>
std::string encode(const T& value) {
    Writer out;
    write(out, value);
    return std::move(out.bytes);
}

template <typename T>
std::optional<T> decode(std::string_view bytes) {
    Reader in(bytes);
    T value = read<T>(in);
    return in.isComplete() ? std::optional<T>(std::move(value)) : std::nullopt;
}

} // namespace fatline::wire
