#pragma once

#include "core/caches/importers/trace_builder.h"
#include "core/profiles/ascend/profile.h"

namespace ks::caches {

/// Adds a profile's recorded outcomes, and each kernel that has shapes as a request to its process's own cache.
/// Fails if it has neither.
Result<> addProfile(profiles::Profile profile, TraceBuilder& builder);

} // namespace ks::caches
