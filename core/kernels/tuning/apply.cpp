#include "core/kernels/tuning/apply.h"

#include "core/kernels/launch/launch_text.h"

namespace ks::kernels {
namespace {

/// Another tuner's results have no local size of their own. It is in Kernel Tuner's block sizes, or else it stays as
/// the launch has it.
Result<runtime::WorkSize> importedLocalSize(std::string_view written, const Configuration& configuration)
{
    KS_TRY(file, parseLaunchFile(written, {}));
    if (configuration.defines.contains("block_size_x")) {
        return localSizeOf(configuration, std::max<std::size_t>(file.steps.front().global.size(), 1));
    }
    return scopeOf(file, configuration.defines).sizes(file.local);
}

bool resultsFit(const ApplyRequest& request)
{
    const std::string& digest = request.tuning->digest;
    // Imported results do not say what they were measured on.
    if (digest.empty()) {
        return true;
    }
    const auto planner = LaunchPlanner::open(request.launch, request.overrides);
    return planner && planner->digest() == digest;
}

} // namespace

Result<AppliedLaunch> applyConfiguration(const ApplyRequest& request)
{
    KS_TRY(before, readSource(request.launch, request.overrides.edits));
    Configuration configuration = request.configuration;
    if (request.tuning->launch.empty() && configuration.local.empty()) {
        KS_SET(configuration.local, inFile(importedLocalSize(before, configuration), request.launch));
    }
    AppliedLaunch applied;
    KS_SET(applied.text, inFile(withConfiguration(before, configuration), request.launch));
    if (!resultsFit(request)) {
        applied.warnings.push_back({Severity::Warning,
            Text::tr(
                "these results are of another source or launch, so the configuration may be wrong here; run it, or "
                "tune again"),
            {request.launch}});
    }
    return applied;
}

} // namespace ks::kernels
