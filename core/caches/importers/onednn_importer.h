#pragma once

#include "core/caches/importers/importer.h"

namespace ks::caches {

/// The reason of the error for a log that has no requests, but lines for `hotspots`.
constexpr std::string_view onlyExecutionsReason = "exec_only";

/// The verbose log of oneDNN and MKL-DNN.
const Importer& oneDnnImporter();

const CacheType& oneDnnPrimitiveCache();
const CacheType& oneDnnPartitionCache();

} // namespace ks::caches
