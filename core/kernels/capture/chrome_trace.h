#pragma once

#include "core/kernels/capture/capture.h"

namespace ks::kernels {

/// The builds and the timed launches, in the Trace Event format that Perfetto and chrome://tracing read.
Result<> saveChromeTrace(const Capture& capture, const Path& path, const Task& task);

} // namespace ks::kernels
