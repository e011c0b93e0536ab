#pragma once

#include "core/base/task.h"
#include "core/caches/fixes/padding/request_runs.h"
#include "core/caches/fixes/padding/size_model.h"

namespace ks::caches {

/// A trace cut into the steps of its program, with the model of their sizes.
struct SteppedTrace {
    struct Step {
        std::span<const EventId> events;
        /// Which of `distinct` it is.
        std::uint32_t kind = 0;
    };

    struct DistinctStep {
        StepRequests requests;
        /// Of its first occurrence.
        std::span<const EventId> events;
        /// It occurs only as the first or the last of a process, which warm-up or a cut can set apart.
        bool atEdge = true;
    };

    /// Requests before a process's first step are in none.
    std::vector<Step> steps;
    std::vector<DistinctStep> distinct;
    /// The columns and the model have one row for each distinct step.
    Columns columns;
    SizeModel model;
};

/// Nothing for a log of unrelated calls, of threads that interleave, or of under eight steps. It refers to `runs`.
std::optional<SteppedTrace> findSteps(const Forms& forms, const std::vector<RequestRun>& runs, const Task& task);

} // namespace ks::caches
