#pragma once

#include "core/caches/replay/trace.h"

namespace ks::caches {

/// What one process asks of its caches, in order.
struct RequestRun {
    std::vector<EventId> events;
    std::vector<DescriptorId> requests;
};

std::vector<RequestRun> requestRunsOf(const Trace& trace);

} // namespace ks::caches
