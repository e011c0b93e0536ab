#pragma once

#include "core/kernels/verify/checked_run.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::kernels {

present::Report checkReport(const CheckResult& result);
text::JsonOut toJson(const CheckResult& result);
/// One for each line of each finding, for an editor to underline.
Problems diagnosticsOf(const CheckResult& result);

} // namespace ks::kernels
