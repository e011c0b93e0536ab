#pragma once

#include "core/caches/importers/importer.h"

namespace ks::caches {

/// AscendCL's single-operator calls in a CANN log.
const Importer& cannImporter();

const CacheType& ascendClCache();

} // namespace ks::caches
