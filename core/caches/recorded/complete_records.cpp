#include "core/caches/recorded/complete_records.h"

#include "core/base/strings.h"
#include "core/caches/recorded/jit_variants.h"
#include <algorithm>

namespace ks::caches {

namespace {

/// For each process of the trace, what AscendCL logged of it.
std::map<std::uint32_t, ProcessCounts> countAclopCalls(const Trace& trace)
{
    std::map<std::uint32_t, ProcessCounts> counts;
    if (std::ranges::none_of(trace.caches,
            [](const Cache& cache) { return cache.type->name == nameAt(RecordedCache::Aclop, recordedCacheNames); })) {
        return counts;
    }
    for (const Event& event : trace.events) {
        const Cache& cache = trace.caches[event.cache];
        if (event.kind != Event::Kind::Request
            || cache.type->name != nameAt(RecordedCache::Aclop, recordedCacheNames)) {
            continue;
        }
        ProcessCounts& own =
            counts.try_emplace(cache.process, ProcessCounts{.aclopCalls = 0, .compiles = CompileCounts()})
                .first->second;
        ++*own.aclopCalls;
        if (event.recorded == Event::Recorded::Compiled) {
            ++own.compiles->count;
        }
        if (event.recorded == Event::Recorded::Compiled && trace.hasTimes) {
            own.compiles->timeNs = own.compiles->timeNs.value_or(0) + 1e6 * event.missMs;
        }
    }
    return counts;
}

void joinLoggedProcesses(Records& records, Trace& trace)
{
    std::map<std::optional<std::int64_t>, RecordedProcess*> logged;
    for (RecordedProcess& process : records.processes) {
        if (!process.profiled) {
            logged[process.pid] = &process;
        }
    }
    for (auto& [index, counts] : countAclopCalls(trace)) {
        if (const auto same = logged.find(trace.processes[index].pid); same != logged.end()) {
            ProcessCounts& more = same->second->counts;
            more.aclopCalls = counts.aclopCalls;
            // The compiler's own lines name each kernel, so they count in place of AscendCL's.
            if (!more.compiles) {
                more.compiles = counts.compiles;
            }
            counts = more;
        }
        trace.processes[index].counts = std::move(counts);
    }
}

} // namespace

Records completed(Records records, Trace& trace)
{
    records.compiles.finish();
    joinLoggedProcesses(records, trace);
    for (RecordedProcess& process : records.processes) {
        if (process.profiled) {
            const auto& all = records.profile.processes;
            process.label = records.profile.labelOf(
                static_cast<std::size_t>(std::ranges::find(all, process.profiled) - all.begin()));
        }
    }
    if (!records.jitPacks.empty()) {
        records.processes.push_back(recordedProcessOf(records.jitPacks));
    }
    std::ranges::stable_sort(
        records.processes, {}, [](const RecordedProcess& each) { return std::tie(each.rank, each.pid); });
    return records;
}

} // namespace ks::caches
