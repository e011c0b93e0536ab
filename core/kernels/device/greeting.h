#pragma once

#include "core/os/child_process.h"

namespace ks::kernels {

/// The start of a worker's output.
struct Greeting {
    /// The worker's protocol. Nothing if no worker has spoken.
    std::optional<std::uint32_t> version;
    /// What came instead, such as a shell's start-up files print.
    std::string noise;
    /// Done, without a version, means that there was too much of that.
    os::ChildProcess::Outcome outcome = os::ChildProcess::Outcome::Done;
};

/// Reads up to the end of the worker's magic word, skipping up to a mebibyte before it.
Greeting awaitGreeting(os::ChildProcess& process, os::Deadline deadline, const Task& task);

/// A short, printable form of what a program has written: all of it, or its start and its end.
std::string excerptOf(std::string_view output);

} // namespace ks::kernels
