#pragma once

#include "core/kernels/capture/capture.h"

namespace ks::kernels {

enum class Unpacking : std::uint8_t {
    /// By the recorder, which asks the preprocessor what typedefs stand for.
    Whole,
    /// By whoever opens a capture whose recorder did not get that far. It runs nothing, and replaces no launch or
    /// source.
    Missing,
};

/// Writes the sources, the launch files and the build trace from the journals.
Result<> unpackCapture(const Capture& capture, Unpacking extent, const Task& task);

} // namespace ks::kernels
