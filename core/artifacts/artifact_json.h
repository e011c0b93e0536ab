#pragma once

#include "core/artifacts/artifact.h"
#include "core/text/json.h"

namespace ks::artifacts {

/// The artifact must have a format.
text::JsonOut toJson(const Artifact& artifact);

} // namespace ks::artifacts
