#pragma once

#include "core/kernels/capture/capture.h"
#include "core/present/command_line.h"

namespace ks::kernels {

struct OpenCaptureRequest {
    /// The capture's folder, an archive of it, or its capture.json.
    Path path;
    /// Only the builds and launches that touch it count.
    std::optional<present::TimeRange> range;
};

/// Reads a capture, and unpacks it if that is still due. Failing to unpack is only a problem of the capture.
Result<Capture> openCapture(const OpenCaptureRequest& request, const Task& task);
present::CommandLine commandLine(const OpenCaptureRequest& request);

} // namespace ks::kernels
