#pragma once

#include "core/base/text.h"

#include <functional>
#include <stop_token>

namespace ks {

struct Progress {
    Text activity;
    std::uint64_t done = 0;
    std::uint64_t total = 0; ///< 0 when unknown
};

/// What long work is handed: a way to be stopped, and a way to say how far it is.
struct Task {
    std::stop_token stop;
    std::function<void(const Progress&)> onProgress;

    bool stopped() const { return stop.stop_requested(); }
    /// For work on other threads, or work that is one step of a larger count.
    Task silent() const { return {stop, {}}; }

    void report(const Progress& progress) const
    {
        if (onProgress) {
            onProgress(progress);
        }
    }
};

} // namespace ks
