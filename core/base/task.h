#pragma once

#include "core/base/text.h"

#include <functional>
#include <stop_token>

namespace ks {

struct Progress {
    Text activity;
    std::uint64_t done = 0;
    std::uint64_t total = 0; ///< 0 when unknown
    /// The work stands still until someone else is done, so the user must hear of it at once.
    bool isWait = false;
};

/// What long work is handed: a way to be stopped, and a way to say how far it is.
struct Task {
    std::stop_token stop;
    std::function<void(const Progress&)> onProgress;

    bool stopped() const { return stop.stop_requested(); }
    /// For work on other threads, or work that is one step of a larger count.
    Task silent() const { return {stop, {}}; }
    /// The same, but the user still hears why the work stands still.
    Task onlyWaits() const
    {
        return {stop, [whole = *this](const Progress& progress) {
                    if (progress.isWait) {
                        whole.report(progress);
                    }
                }};
    }

    void report(const Progress& progress) const
    {
        if (onProgress) {
            onProgress(progress);
        }
    }
};

} // namespace ks
