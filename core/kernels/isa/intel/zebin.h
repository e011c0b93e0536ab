#pragma once

#include "core/kernels/isa/offline_compiler.h"

namespace ks::kernels {

/// The facts in Intel's binary. It runs no program.
Result<MachineCode> readZebin(std::string image);

/// Adds the instructions, or a caution that says what to install for them.
Result<> disassembleZebin(MachineCode& code, std::string image, const Toolbox& tools);

/// Gives the instructions the lines in the .dbg file of Intel's older format.
Result<> placeByDebugFile(MachineCode& code, std::string_view file);

} // namespace ks::kernels
