#pragma once

#include "core/kernels/capture/capture.h"

namespace ks::kernels {

/// What the user may have expected, and the capture lacks.
Problems warningsAbout(const Capture& capture);
/// The first error of each source that the program itself has failed to build, at its line in the capture's copy.
Problems failedBuildsOf(const Capture& capture);

} // namespace ks::kernels
