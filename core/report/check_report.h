#pragma once

#include "core/platform/json.h"
#include "core/profile/checked_run.h"
#include "core/report/report.h"

namespace ks {

Report checkReport(const CheckResult& result);
JsonOut toJson(const CheckResult& result);
/// One for each line of each finding, for an editor to underline.
Problems diagnosticsOf(const CheckResult& result);

} // namespace ks
