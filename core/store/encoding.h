#pragma once

// The binary form of what builds remember. It is no format that lasts: a file that fails its checksum, as one from a
// release with another `storeVersion` does, counts as empty, and the jobs run again.

#include "core/process/file_stamp.h"
#include "core/support/diagnostic.h"

#include <tuple>

namespace fatline {

/// Raise it with any change to a stored type or to what a key covers.
inline constexpr uint64_t storeVersion = 4;

template <typename T, typename Plain>
concept MaybeConst = std::same_as<std::remove_const_t<T>, Plain>;

// A type is stored as the members that fieldsOf ties.

auto fieldsOf(MaybeConst<FileStamp> auto& stamp) {
    return std::tie(stamp.size, stamp.modified, stamp.changed, stamp.device, stamp.inode);
}

auto fieldsOf(MaybeConst<SourceLocation> auto& location) {
    return std::tie(location.file, location.line, location.column);
}

auto fieldsOf(MaybeConst<DiagnosticNote> auto& note) {
    return std::tie(note.message, note.location);
}

/// Without `edits` and `fixIts`, which only a fresh diagnosis has.
auto fieldsOf(MaybeConst<Diagnostic> auto& d) {
    return std::tie(d.severity, d.code, d.message, d.location, d.notes, d.explanation, d.fix, d.target, d.stage,
                    d.archs, d.seenOn, d.jobs, d.toolText);
}

template <typename T>
void encodeInto(std::string& bytes, const T& value) {
    if constexpr (std::is_scalar_v<T>) {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (std::same_as<T, std::string>) {
        encodeInto(bytes, static_cast<uint32_t>(value.size()));
        bytes += value;
    } else if constexpr (requires { value.size(); }) {
        encodeInto(bytes, static_cast<uint32_t>(value.size()));
        for (const auto& item : value)
            encodeInto(bytes, item);
    } else {
        std::apply([&](const auto&... fields) { (encodeInto(bytes, fields), ...); }, fieldsOf(value));
    }
}

std::string encode(const auto&... values) {
    std::string bytes;
    (encodeInto(bytes, values), ...);
    return bytes;
}

/// Consumes what it reads. False if the bytes end too soon.
template <typename T>
bool decode(std::string_view& bytes, T& value) {
    if constexpr (std::is_scalar_v<T>) {
        if (bytes.size() < sizeof value)
            return false;
        bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
        bytes.remove_prefix(sizeof value);
        return true;
    } else if constexpr (requires { value.size(); }) {
        uint32_t size = 0;
        if (!decode(bytes, size) || size > bytes.size())
            return false;
        if constexpr (std::same_as<T, std::string>) {
            value = bytes.substr(0, size);
            bytes.remove_prefix(size);
        } else {
            value.resize(size);
            for (auto& item : value)
                if (!decode(bytes, item))
                    return false;
        }
        return true;
    } else {
        return std::apply([&](auto&... fields) { return (decode(bytes, fields) && ...); }, fieldsOf(value));
    }
}

/// The payload behind its length and checksum.
std::string framed(std::string_view payload);

/// Consumes one frame and gives its payload; none if it is cut short or damaged.
std::optional<std::string_view> nextFrame(std::string_view& bytes);

/// The value of a text that holds one frame.
template <typename T>
std::optional<T> decodeFrame(std::string_view bytes) {
    T value;
    std::optional<std::string_view> payload = nextFrame(bytes);
    return payload && decode(*payload, value) ? std::optional(std::move(value)) : std::nullopt;
}

} // namespace fatline
