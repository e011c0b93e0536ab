#pragma once

#include "core/kernels/isa/offline_compiler.h"

namespace ks::kernels {

/// The facts in Intel's binary. It runs no program.
Result<MachineCode> readZebin(std::string image);

/// Adds the instructions, or a caution that says what to install for them.
Result<> disassembleZebin(MachineCode& code, std::string image, const Toolbox& tools);

/// Each kernel's ELF image, with its code and its lines, from the .dbg file of Intel's older format.
Result<std::map<std::string, std::string>> readDebugFile(std::string_view file);

/// Gives the zebin's kernels their lines. Where the other build has made other code, that code is listed.
Result<> placeByDebugFile(MachineCode& code, std::string zebin, std::string_view file, const Toolbox& tools);

} // namespace ks::kernels
