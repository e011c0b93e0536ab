#pragma once

#include "app/capture/driver.h"
#include "core/runtime/protocol/journal.h"

namespace ks::layer {

/// The devices that a program asks a build for. An empty list means all of them.
struct DeviceChoice {
    cl_uint count = 0;
    const cl_device_id* list = nullptr;
};

/// Adds -cl-kernel-arg-info, without which a driver need not tell a kernel's parameters.
std::string withArgumentInfo(const std::string& options);

/// Fills in the device, the kernels, the log and the duration of a build that has just ended with `status`.
void completeRecord(runtime::ProgramBuilt& record, cl_program program, DeviceChoice devices, cl_int status);

/// Whether the override was made from a source of the build, or else names one of its kernels.
bool appliesTo(const runtime::ProgramBuilt& built, const runtime::LiveOverride& replacement);
/// The first that applies, or null. One that was made from the build's own source comes before any name.
const runtime::LiveOverride* overrideFor(
    const runtime::ProgramBuilt& built, const std::vector<runtime::LiveOverride>& overrides);

/// The program that is built from an override, and used in place of the application's own.
struct Substitute {
    cl_program program = nullptr;
    cl_int status = CL_SUCCESS;
    runtime::ProgramBuilt record;
    /// The digest of the source that was replaced. A program that came as a binary has none.
    std::optional<std::uint64_t> replaced;
};

/// Builds the program again, with the override in place of the source that defines its kernel.
Substitute buildSubstitute(cl_context context, DeviceChoice devices, const runtime::ProgramBuilt& original,
    const runtime::LiveOverride& replacement);

} // namespace ks::layer
