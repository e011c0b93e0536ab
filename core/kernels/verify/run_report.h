#pragma once

#include "core/kernels/verify/run_result.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::kernels {

present::Report runReport(const std::shared_ptr<const RunResult>& run);
text::JsonOut toJson(const RunResult& run);

} // namespace ks::kernels
