#pragma once

#include "core/kernels/device/host.h"
#include "core/os/invocation.h"
#include "core/present/command_line.h"
#include "core/runtime/protocol/messages.h"

#include <chrono>

namespace ks::kernels {

constexpr std::chrono::seconds defaultLaunchTimeout{30};
constexpr std::chrono::minutes buildTimeout{10};

/// Which device a job runs on, and for how long it may take.
struct DeviceOptions {
    std::string device; ///< as chooseDevice takes it
    std::chrono::milliseconds timeout = defaultLaunchTimeout;
    /// A simulator and its arguments, to run the worker under.
    std::optional<os::Invocation> simulator;
    /// NVIDIA's driver tells a kernel's registers only in a build that misses its cache.
    bool wantsRegisters = false;
    std::chrono::milliseconds buildLimit = buildTimeout;
    Host host;
    /// For a job whose earlier worker has found which clock to trust.
    std::optional<runtime::TimeSource> clock;
    /// Whether a request that a busy device refuses is tried again for a while. A tuning does that itself.
    bool waitsWhileBusy = true;
    /// Whether the user's cache folder keeps a note of which sources were built.
    bool notesBuilds = true;
};

/// Adds the host's options, --device and --timeout, each where it is not the default.
void addDeviceOptions(present::CommandLine& command, const DeviceOptions& options);

} // namespace ks::kernels
