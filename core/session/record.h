#pragma once

#include "core/build/record/build_record.h"

namespace fatline::session {

/// The record of the last build in a project's folder, or in the folder of a build that used `fatline cc`. None if
/// there is no such file.
std::optional<std::string> findRecord(const std::string& folder);

/// Starts no program, and reads no other file.
Result<BuildRecord> readRecord(const std::string& path);

/// The paths of its result start at `folder`.
Result<BuildRecord> lastRecord(const std::string& folder, const std::stop_token& stop);
/// To hand to someone else.
Result<std::string> lastRecordBytes(const std::string& folder);

} // namespace fatline::session
