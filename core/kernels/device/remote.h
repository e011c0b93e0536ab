#pragma once

#include "core/kernels/device/host.h"
#include "core/os/child_process.h"

namespace ks::kernels {

/// A link can die without a word to the far end, so a remote worker leaves after waiting this long for a request.
constexpr std::chrono::seconds remoteIdleLimit{600};

/// Runs the user's own ssh to start `there` on the host.
Result<os::Invocation> throughSsh(const Host& host, const os::Invocation& there);

/// What it means that ssh has ended, before or after the worker's first answer. `said` is the last that was printed.
Error remoteEnding(const Host& host, const os::ProgramEnd& end, const std::string& said, bool hadAnswered);

Text howToInstallWorker(const std::string& host);

} // namespace ks::kernels
