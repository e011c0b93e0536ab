#pragma once

#include "core/kernels/isa/offline_compiler.h"

namespace ks::kernels {

/// The facts in NVIDIA's binary. It runs no program.
Result<MachineCode> readCubin(std::string image);

/// Replaces the instructions with the GPU's own. False without nvdisasm.
Result<bool> disassembleCubin(MachineCode& code, const std::string& image, const Toolbox& tools);

} // namespace ks::kernels
