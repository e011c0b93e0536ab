#pragma once

#include "core/base/result.h"

namespace ks::text {

/// The "kind" in the start of one of our JSON files. Empty for a launch, a foreign file or none.
std::string savedKindOf(const Path& path);
/// Fails if the file is of this kind and has a version past `newest`. Writing over it would lose what this release
/// cannot read.
Result<> checkNotNewer(const Path& path, std::string_view kind, std::int64_t newest);

} // namespace ks::text
