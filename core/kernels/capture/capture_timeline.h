#pragma once

#include "core/kernels/capture/capture.h"

namespace ks::kernels {

/// Each process has a lane of builds, one for each of the costliest kernels, and one for all others.
present::Timeline timelineOf(const std::shared_ptr<const Capture>& capture);

} // namespace ks::kernels
