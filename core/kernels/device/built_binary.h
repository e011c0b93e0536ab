#pragma once

#include "core/kernels/device/build.h"
#include "core/kernels/isa/isa.h"

namespace ks::kernels {

/// Build a program, and fetch what the driver made of it: PTX, or a format of its own.
struct BinaryRequest {
    BuildRequest build;
    std::optional<Path> saveTo;
    /// Also reads its registers and instructions, if it is a GPU's.
    bool disassembles = false;
};

struct BinaryResult {
    Compilation compilation;
    /// Or the target.
    std::string device;
    /// Empty if it does not build.
    std::string bytes;
    /// Whether the file could be written, if one was asked for.
    Result<> saved;
    /// If it was disassembled, or why that failed.
    std::optional<Result<IsaResult>> code;
};

Result<BinaryResult> buildBinary(const BinaryRequest& request, const Task& task);
/// About the binary of a build that has succeeded.
present::Report report(const BinaryResult& result);
/// PTX as it is, and a binary that was not disassembled as a hex dump of its start.
std::string listingOf(const BinaryResult& result);
present::CommandLine commandLine(const BinaryRequest& request);

} // namespace ks::kernels
