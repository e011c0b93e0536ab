#pragma once

#include "core/platform/json.h"
#include "core/profile/profiler.h"
#include "core/report/report.h"

namespace ks {

/// What would be launched.
Report planReport(const std::vector<BufferPlan>& buffers, const std::vector<Dispatch>& dispatches);
JsonOut planJson(const Plan& plan);

Report runReport(const std::shared_ptr<const RunResult>& run);
JsonOut toJson(const RunResult& run);
/// One column for each buffer, as far as it was read back.
Table valueTable(const std::shared_ptr<const RunResult>& run);

Report profileReport(const Profile& profile);

} // namespace ks
