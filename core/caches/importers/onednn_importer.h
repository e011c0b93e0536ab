#pragma once

#include "core/caches/importers/importer.h"

namespace ks::caches {

/// The verbose log of oneDNN and MKL-DNN.
const Importer& oneDnnImporter();

const CacheType& oneDnnPrimitiveCache();
const CacheType& oneDnnPartitionCache();

} // namespace ks::caches
