#include "core/kernels/launch/dry_run.h"

#include "core/kernels/launch/plan_report.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {

Result<DryRunResult> dryRun(const DryRunRequest& request, const Task& /*task*/)
{
    KS_TRY(planned, planLaunch(request.launch.file, request.launch.overrides));
    return DryRunResult{std::make_shared<const PlannedLaunch>(std::move(planned))};
}

present::Report report(const DryRunResult& result)
{
    return planReport(result.launch);
}

text::JsonOut toJson(const DryRunResult& result)
{
    return planJson(result.launch->plan);
}

present::CommandLine commandLine(const DryRunRequest& request)
{
    return commandOnLaunch("run", request.launch).flag("--dry-run");
}

} // namespace ks::kernels
