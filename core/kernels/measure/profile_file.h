#pragma once

#include "core/kernels/measure/profiler.h"
#include "core/text/json.h"

namespace ks::kernels {

constexpr std::int64_t profileFileVersion = 1;

/// What `profile --json` prints. A saved profile is the same, with the launch's path relative to it.
text::JsonOut toJson(const Profile& profile);

/// Fails if the file is a profile of a newer release, as saving does.
Result<> checkProfileOutput(const Path& path);
Result<> saveProfile(const Profile& profile, const Path& path);
Result<Profile> loadProfile(const Path& path);

} // namespace ks::kernels
