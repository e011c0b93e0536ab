#pragma once

#include "core/kernels/launch/configuration.h"
#include "core/kernels/sources/source_map.h"
#include "core/runtime/protocol/messages.h"

namespace ks::kernels {

class DeviceSession;

/// What to build: a launch's program, or else one source with its options.
struct ProgramSpec {
    Path launch;
    Path source;
    std::string options;
    std::vector<Path> includeFolders;
    Overrides overrides;
    /// Where a relative -I in the options starts.
    Path folder;
};

/// What goes into a program, before its sources are joined.
struct ProgramParts {
    KernelLibrary library;
    Defines defines;
    std::string options;
    /// Where the defines are written.
    Path origin;
};

Result<ProgramParts> partsOf(const ProgramSpec& spec);
/// Reads the sources and headers, but none of a launch's data files.
Result<AssembledProgram> programOf(const ProgramSpec& spec);

struct Compilation {
    /// If not, the diagnostics say why.
    bool built = false;
    /// What a device has built.
    std::optional<runtime::Handle> program;
    Problems diagnostics;
    std::vector<std::string> kernels;
    std::uint64_t buildNs = 0;
    /// These two are of a build without a device.
    std::string target;
    std::string compiler;

    bool succeeded() const { return built; }
};

/// A source that does not build is no error. After an error, the session is of no further use.
Result<Compilation> compile(DeviceSession& session, const AssembledProgram& program);

} // namespace ks::kernels
