#pragma once

#include "core/artifacts/artifact_format.h"
#include "core/caches/importers/trace_builder.h"

namespace ks::caches {

/// Reads files and folders of any kind into one trace, in order. With `as`, each file is an artifact of that format.
Result<> readTrace(
    const std::vector<Path>& paths, const artifacts::ArtifactFormat* as, TraceBuilder& builder, const Task& task);

} // namespace ks::caches
