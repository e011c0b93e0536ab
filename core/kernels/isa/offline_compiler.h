#pragma once

#include "core/kernels/isa/machine_code.h"
#include "core/kernels/isa/toolbox.h"

namespace ks::kernels {

/// Whether the instructions are wanted, which takes a disassembler's time.
enum class Listing : std::uint8_t { No, Yes };

struct OfflineBuild {
    std::string log;
    /// None if the source does not build. Its lines name the files as the compiler does.
    std::optional<MachineCode> code;
    std::string binary;
    /// The compiler does not take them.
    std::vector<std::string> droppedOptions;
};

/// One vendor's compiler, run without a GPU.
struct OfflineCompiler {
    /// Fails with what to install.
    Result<std::vector<std::string>> (*targets)(const Toolbox& tools);
    /// The program has been written to the toolbox.
    Result<OfflineBuild> (*compile)(
        const runtime::ProgramSource& source, const Target& target, Listing listing, const Toolbox& tools);
};

OfflineCompiler amdCompiler();
OfflineCompiler intelCompiler();
OfflineCompiler nvidiaCompiler();
OfflineCompiler compilerOf(Vendor vendor);

} // namespace ks::kernels
