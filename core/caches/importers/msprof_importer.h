#pragma once

#include "core/caches/importers/importer.h"

namespace ks::caches {

/// The kernel table of a profile: msprof's `op_summary`, or PyTorch-NPU's `kernel_details`.
const Importer& msprofImporter();

const CacheType& kernelTableCache();

} // namespace ks::caches
