#pragma once

#include "core/caches/importers/importer.h"

namespace ks::caches {

/// What TORCH_TRACE writes.
const Importer& torchTraceImporter();
/// What TORCH_LOGS=recompiles prints, and the warning of Dynamo's limit.
const Importer& torchLogImporter();

} // namespace ks::caches
