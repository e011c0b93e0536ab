#pragma once

#include "core/profiles/ascend/profile.h"
#include "core/profiles/ascend/profile_files.h"
#include "core/text/text_stream.h"

namespace ks::profiles {

/// Reads the processes in parallel. One that cannot be read is a problem of the profile, unless none can.
Result<Profile> readProfile(const ProfileFiles& files, const Task& task);
/// A table or a timeline that comes through a pipe.
Result<Profile> readProfile(text::TextStream& stream, const Task& task);

/// The profiles that the paths are, hold or belong to. Archives are entered, and "-" is standard input.
Result<Profile> openProfile(const std::vector<Path>& paths, const Task& task);

/// How to record types, shapes and host calls.
Text howToRecordLevelOne();

} // namespace ks::profiles
