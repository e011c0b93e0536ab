#pragma once

#include "core/formats/artifact.h"
#include "core/platform/json.h"

namespace ks {

/// The artifact must have a kind.
JsonOut toJson(const Artifact& artifact);
JsonOut toJson(const Problem& problem);
/// Errors go under "problems", and warnings and notes under "notes".
void addProblems(JsonOut& json, const Problems& problems);

} // namespace ks
