#include "core/kernels/isa/amd/code_object.h"
#include "core/kernels/isa/intel/zebin.h"
#include "core/kernels/isa/line_table.h"
#include "core/kernels/isa/nvidia/cubin.h"
#include "core/kernels/isa/nvidia/ptx.h"
#include "core/kernels/isa/occupancy.h"
#include "tests/fuzz/fuzzer/harness.h"
#include "tests/fuzz/fuzzer/targets.h"

namespace ks::fuzz {

void gpuBinaries(std::string_view input)
{
    const std::string bytes(input);
    const kernels::LineTable lines(bytes);
    succeeded(kernels::readDebugFile(input));
    for (auto code : {kernels::readCodeObject(bytes), kernels::readZebin(bytes), kernels::readCubin(bytes),
             Result<kernels::MachineCode>(kernels::readPtx(input))}) {
        if (!succeeded(code)) {
            continue;
        }
        for (kernels::KernelCode& kernel : code->kernels) {
            lines.place(kernel.instructions, 0);
            const auto occupancy = kernels::occupancyOn(code->target,
                {kernel.registers, kernel.scalarRegisters, kernel.localBytes, kernel.requiredGroupSize, kernel.width});
            require(!occupancy || occupancy->resident <= occupancy->most, "a core holds no more than it can");
        }
    }
}

} // namespace ks::fuzz
