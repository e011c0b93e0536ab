#pragma once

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

/// Reads the sources and headers, but none of a launch's data files.
Result<AssembledProgram> programOf(const ProgramSpec& spec);

struct Compilation {
    /// None when it does not build, and the diagnostics say why.
    std::optional<runtime::Handle> program;
    Problems diagnostics;
    std::vector<std::string> kernels;
    std::uint64_t buildNs = 0;

    bool succeeded() const { return program.has_value(); }
};

/// A source that does not build is no error. After an error, the session is of no further use.
Result<Compilation> compile(DeviceSession& session, const AssembledProgram& program);

} // namespace ks::kernels
