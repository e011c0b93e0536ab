#pragma once

#include "core/caches/replay/trace.h"

#include <optional>

namespace ks::caches {

/// The arithmetic that a trace's requests stand for, hits too. It is no measure of time.
struct Work {
    /// Of its matrix products and convolutions.
    double multiplyAdds = 0;
    /// Of every tensor, or of the input that a oneDNN problem describes.
    double elements = 0;
};

Work workOf(const Trace& trace);

/// How much longer the padded requests would run, if the time of each kind of operator grows as its work does.
/// None if the recording has no times of executions.
std::optional<double> extraExecutionMs(const Trace& recorded, const Trace& padded);

} // namespace ks::caches
