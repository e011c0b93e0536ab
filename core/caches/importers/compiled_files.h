#pragma once

#include "core/artifacts/artifact_format.h"
#include "core/caches/importers/trace_builder.h"

namespace ks::caches {

/// Adds the descriptors of an artifact, or of a folder of them, or else of the op package in that folder. These are
/// no recordings and have no importer: any ArtifactFormat with entries is read so. `as` overrules a file's content.
Result<> addCompiledFiles(
    const Path& path, const artifacts::ArtifactFormat* as, TraceBuilder& builder, const Task& task);
Result<> addPackage(artifacts::OpPackage package, TraceBuilder& builder);

/// Only Triton's, for a folder whose logs have been read.
Result<> addTritonPacksBelow(const Path& folder, TraceBuilder& builder, const Task& task);

} // namespace ks::caches
