#pragma once

// What of the session's types stays at the far end, and what the near end requires of a reply before it uses it.

#include "core/remote/wire.h"
#include "core/session/binary.h"
#include "core/session/code.h"

namespace fatline::wire {

template <>
inline constexpr bool staysBehind<Extent> = true;
template <>
inline constexpr bool staysBehind<std::shared_ptr<const PreludeUse>> = true;
template <>
inline constexpr bool staysBehind<std::vector<std::shared_ptr<const Basis>>> = true;
template <>
inline constexpr bool staysBehind<std::vector<std::shared_ptr<const Arguments>>> = true;

template <>
struct Form<JobGraph> {
    static void write(Writer& out, const JobGraph& graph);
    static JobGraph read(Reader& in);
};

template <>
bool isSound(const BuildEvent& value);
template <>
bool isSound(const Occupancy& value);
template <>
bool isSound(const KernelTable& value);
template <>
bool isSound(const ImageFile& value);
template <>
bool isSound(const Listing& value);
template <>
bool isSound(const KernelCode& value);
template <>
bool isSound(const session::Binary& value);
template <>
bool isSound(const session::Survey& value);
template <>
bool isSound(const session::Difference& value);
template <>
bool isSound(const session::ExaminedKernel& value);

} // namespace fatline::wire
