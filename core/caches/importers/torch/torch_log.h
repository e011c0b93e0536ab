#pragma once

#include "core/caches/importers/log_importer.h"

namespace ks::caches {

/// Whether the text has a recompile of TORCH_LOGS=recompiles, or the warning of Dynamo's limit.
bool holdsTorchMessage(std::string_view text);

std::unique_ptr<LogReader> makeTorchLogReader(TraceBuilder& builder);

} // namespace ks::caches
