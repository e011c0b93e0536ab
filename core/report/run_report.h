#pragma once

#include "core/platform/json.h"
#include "core/profile/run_result.h"
#include "core/report/report.h"

namespace ks {

Report runReport(const std::shared_ptr<const RunResult>& run);
JsonOut toJson(const RunResult& run);

} // namespace ks
