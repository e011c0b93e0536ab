#include "core/kernels/device/launch_failure.h"

#include "core/base/strings.h"
#include "core/kernels/launch/launch_rules.h"

namespace ks::kernels {
namespace {

Text nameAndSizes(const runtime::Dispatch& dispatch)
{
    return dispatch.local.empty()
        ? Text::tr("%1 (global %2)", dispatch.kernel, sizeText(dispatch.global))
        : Text::tr("%1 (global %2, local %3)", dispatch.kernel, sizeText(dispatch.global), sizeText(dispatch.local));
}

Text nameAndSizes(const StagedLaunch& launch)
{
    return launch.resources.size() > 1 ? Text::of(launch.kernel) : nameAndSizes(launch.plan.dispatches.front());
}

Text whyRefused(const runtime::Dispatch& dispatch, const Text& failure, GroupLimits limits, bool deviceHasShortGroups)
{
    const auto broken = brokenGroupRules(dispatch.global, dispatch.local, limits);
    if (!broken) {
        return Text::tr("the driver refuses %1: %2", nameAndSizes(dispatch), failure);
    }
    limits.nonUniform = true;
    if (deviceHasShortGroups && !brokenGroupRules(dispatch.global, dispatch.local, limits)) {
        return Text::tr("%1. This device runs a short last work-group if the kernel is built for OpenCL C 2.0 or later "
                        "(-cl-std).",
            *broken);
    }
    return *broken;
}

} // namespace

Error explainFailure(
    Error error, const runtime::Refused& refusal, const StagedLaunch& launch, const runtime::DeviceInfo& device)
{
    using enum runtime::Refused::Cause;
    if (refusal.cause == Dispatch && refusal.dispatch < launch.plan.dispatches.size()) {
        const runtime::Dispatch& dispatch = launch.plan.dispatches[refusal.dispatch];
        error.message =
            whyRefused(dispatch, error.message, launch.groupLimits.at(dispatch.kernel), device.hasNonUniformGroups);
        error.location = {launch.path};
    } else if (error.kind == ErrorKind::Crash && contains(error.message.english(), "doesn't fit to the local memory")) {
        // PoCL 6 does not tell a kernel's local memory beforehand, and the sizes in its last words are wrong.
        error.message =
            Text::tr("the kernel %1 needs more than the device's %2 bytes of local memory, so the driver aborted",
                nameAndSizes(launch), device.localMemory);
    } else if (error.kind == ErrorKind::Crash) {
        error.message = Text::tr(
            "the kernel %1 crashed: %2. A check under Oclgrind can name the line: an index out of bounds, or a "
            "barrier that only some work-items reach.",
            nameAndSizes(launch), error.message);
    } else if (refusal.cause == TimeLimit) {
        error.message =
            Text::tr("the kernel %1 timed out after %2 s and was stopped. Look for an endless loop, or raise the time "
                     "limit.",
                nameAndSizes(launch), shortest(static_cast<double>(refusal.waitedMs) / 1000));
    } else if (error.kind == ErrorKind::Timeout) {
        error.message = Text::tr("the kernel %1 was stopped, as %2", nameAndSizes(launch), error.message);
    }
    return error;
}

} // namespace ks::kernels
