#pragma once

#include "core/kernels/verify/verified_run.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::kernels {

present::Report runReport(const std::shared_ptr<const VerifiedRun>& run);
text::JsonOut toJson(const VerifiedRun& run);

} // namespace ks::kernels
