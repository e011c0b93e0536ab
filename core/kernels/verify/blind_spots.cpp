#include "core/kernels/verify/blind_spots.h"

#include "core/base/strings.h"
#include "core/tensor/verification.h"

namespace ks::kernels {
namespace {

bool changesAnything(const VerifiedRun& run)
{
    for (std::size_t index = 0; const runtime::BufferPlan& buffer : run.launch.plan.buffers) {
        if (run.changed(
                index++, buffer.expected ? buffer.expected->tolerance : tensor::defaultTolerance(buffer.type))) {
            return true;
        }
    }
    return false;
}

/// Those without an `init` that stay all zeros, and so are no outputs.
std::vector<std::string> unfilledInputsOf(const VerifiedRun& run)
{
    std::vector<std::string> names;
    for (std::size_t index = 0; index < run.launch.plan.buffers.size(); ++index) {
        const runtime::BufferPlan& buffer = run.launch.plan.buffers[index];
        if (buffer.initial.kind == runtime::Contents::Kind::Zeros && !buffer.expected && !run.changed(index, {})) {
            names.push_back(buffer.name);
        }
    }
    return names;
}

} // namespace

std::optional<Text> blindSpotOf(const VerifiedRun& original)
{
    if (!changesAnything(original)) {
        return Text::tr(
            "the original changes no buffer by more than the tolerance, so a kernel that does nothing would match too");
    }
    if (const auto unfilled = unfilledInputsOf(original); !unfilled.empty()) {
        return Text::tr("%1: no init, and so all zeros, which hides a kernel that ignores it", joined(unfilled, ", "));
    }
    return std::nullopt;
}

std::vector<Text> unverifiedOutputsOf(const VerifiedRun& original)
{
    std::vector<Text> warnings;
    const runtime::Plan& plan = original.launch.plan;
    if (!plan.verifies()) {
        return warnings;
    }
    for (std::size_t index = 0; index < plan.buffers.size(); ++index) {
        const runtime::BufferPlan& buffer = plan.buffers[index];
        if (!buffer.expected && buffer.initial.kind != runtime::Contents::Kind::Zeros && original.changed(index, {})) {
            warnings.push_back(
                Text::tr("the kernel changes %1, which has no expect while another buffer has, so it is not verified",
                    buffer.name));
        }
    }
    return warnings;
}

} // namespace ks::kernels
