#pragma once

#include "core/kernels/device/device_session.h"

namespace ks::kernels {

/// What to build: a launch's program, or else one source with its options.
struct BuildOrder {
    Path launch;
    Path source;
    std::string options;
    std::vector<Path> includeFolders;
    Overrides overrides;
    /// Where a relative -I in the options starts.
    Path folder;
};

/// It reads no data file.
Result<AssembledProgram> programOf(const BuildOrder& order);

struct Compilation {
    /// None when it does not build, and the diagnostics say why.
    std::optional<runtime::Handle> program;
    Problems diagnostics;
    std::vector<std::string> kernels;
    std::uint64_t buildNs = 0;
};

/// An error is one that ends the session.
Result<Compilation> compile(DeviceSession& session, const AssembledProgram& program);

} // namespace ks::kernels
