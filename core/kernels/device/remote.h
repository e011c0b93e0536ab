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

/// Where `copyWorker` puts it, as a word for the far shell. It comes first on the search path. Each release and each
/// kind of machine has its own, as a cluster's machines share one home, and its user's releases may differ.
std::string copiedWorkerFolder();

constexpr const char* noWorkerReason = "no_worker";
/// For a host with no worker, or another release's. It offers to copy one.
Error noFittingWorker(const std::string& host, const Text& why);

} // namespace ks::kernels
