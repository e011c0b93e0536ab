#pragma once

#include "core/kernels/capture/capture.h"

namespace ks::kernels {

/// What the user may have expected, and the capture lacks.
Problems warningsAbout(const Capture& capture);

} // namespace ks::kernels
