#pragma once

#include "core/kernels/isa/offline_compiler.h"

namespace ks::kernels {

/// The facts in the note of an AMD code object. It runs no program.
Result<MachineCode> readCodeObject(std::string image);

/// Adds the instructions, or a caution that says what to install for them.
Result<> disassembleCodeObject(MachineCode& code, const std::string& image, const Toolbox& tools);

} // namespace ks::kernels
