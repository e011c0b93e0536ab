#pragma once

#include "core/kernels/device/compilation.h"
#include "core/kernels/isa/offline_compiler.h"

namespace ks::kernels {

struct TargetBuild {
    Compilation compilation;
    /// If it has built. Its lines are in the user's files.
    std::optional<MachineCode> code;
    std::string binary;
};

/// Compiles for a GPU that need not be present. A source that does not build is no error.
Result<TargetBuild> buildForTarget(const AssembledProgram& program, const Target& target, Listing listing,
    std::chrono::milliseconds limit, const Task& task);

/// Leads the instructions from the compiler's files to the user's.
void placeInUsersFiles(MachineCode& code, const SourceMap& map);

} // namespace ks::kernels
