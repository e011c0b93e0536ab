#include "core/kernels/isa/binary_meter.h"

#include "core/artifacts/payload/payload.h"
#include "core/kernels/isa/amd/code_object.h"
#include "core/kernels/isa/gpu_binary.h"
#include "core/kernels/isa/nvidia/cubin.h"
#include "core/kernels/isa/occupancy_report.h"

namespace ks::kernels {

std::optional<artifacts::BinaryResources> measureBinary(const Path& binary)
{
    const bool isAmd = binary.extension() == ".hsaco";
    if (!isAmd && binary.extension() != ".cubin") {
        return std::nullopt;
    }
    const auto code = os::readFile(binary, artifacts::maxElfBytes).and_then([&](const std::string& bytes) {
        return isAmd ? readCodeObject(bytes) : readCubin(bytes);
    });
    if (!code || code->kernels.empty()) {
        return std::nullopt;
    }
    const KernelCode& kernel = code->kernels.front();
    const CompanionFacts companion = companionOf(binary);
    const ResourceUse use{.registers = kernel.registers,
        .scalarRegisters = kernel.scalarRegisters,
        .localBytes = kernel.localBytes + companion.localBytes,
        .groupSize = companion.warps.value_or(0) * kernel.width,
        .width = kernel.width};
    artifacts::BinaryResources resources{.registers = kernel.registers, .scratchBytes = kernel.scratchBytes};
    if (const auto occupancy = use.groupSize > 0 ? occupancyOn(code->target, use) : std::nullopt) {
        resources.occupancy = occupancy->share();
        resources.occupancyText = occupancyText({code->target, use, *occupancy});
    }
    return resources;
}

} // namespace ks::kernels
