#include "core/caches/fixes/padding/request_runs.h"

#include <algorithm>

namespace ks::caches {

std::vector<RequestRun> requestRunsOf(const Trace& trace)
{
    // The last is for requests of no known process.
    std::vector<RequestRun> runs(trace.processes.size() + 1);
    for (EventId id = 0; id < trace.events.size(); ++id) {
        const Event& event = trace.events[id];
        if (event.kind == Event::Kind::Request || event.kind == Event::Kind::Nested) {
            RequestRun& run = runs[std::min<std::size_t>(trace.caches[event.cache].process, runs.size() - 1)];
            run.events.push_back(id);
        }
    }
    // oneDNN logs a partition's primitives before the partition, and only when it misses. They are moved after it, so
    // that a step starts at the same request whether it hit or missed.
    const auto familyOrder = [&](EventId id) {
        const bool hasParent = trace.events[id].parent != 0;
        return std::pair(hasParent ? trace.parentOf(id) : id, hasParent);
    };
    const bool hasPartitions = trace.hasPartitions();
    for (RequestRun& run : runs) {
        if (hasPartitions) {
            std::ranges::stable_sort(run.events, {}, familyOrder);
        }
        std::ranges::transform(
            run.events, std::back_inserter(run.requests), [&](EventId id) { return trace.events[id].descriptor; });
    }
    std::erase_if(runs, [](const RequestRun& run) { return run.events.empty(); });
    return runs;
}

} // namespace ks::caches
