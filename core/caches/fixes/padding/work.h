#pragma once

#include "core/caches/replay/trace.h"

namespace ks::caches {

/// The arithmetic that a trace's requests stand for, hits too. It is no measure of time.
struct Work {
    /// Of its matrix products and convolutions.
    double multiplyAdds = 0;
    /// Of every tensor, or of the input that a oneDNN problem describes.
    double elements = 0;
};

Work workOf(const Trace& trace);

} // namespace ks::caches
