#include "core/caches/recorded/recorded_answer.h"

#include "core/base/strings.h"
#include "core/caches/recorded/recorded_fixes.h"
#include <algorithm>
#include <set>

namespace ks::caches {

namespace {

RecordedCache cacheToCount(const Records& records)
{
    RecordedCache first = RecordedCache::None;
    for (const RecordedProcess& process : records.processes) {
        for (const RecordedCall& call : process.calls) {
            first = std::min(first, call.cache);
        }
    }
    return first;
}

void addLoggedCache(LoggedCache& sum, const LoggedCache& more)
{
    if (more.capacity) {
        sum.capacity = std::min(*more.capacity, sum.capacity.value_or(*more.capacity));
    }
    sum.needed = std::max(sum.needed, more.needed);
    sum.froze = sum.froze || more.froze;
    sum.dropped = sum.dropped || more.dropped;
    sum.missesWhenFull += more.missesWhenFull;
    sum.oversizedKeys += more.oversizedKeys;
    sum.hashConflicts += more.hashConflicts;
}

void addTimes(RecordedAnswer& answer, const profiles::ProfiledProcess& profiled)
{
    if (const auto extent = profiled.extent()) {
        answer.lengthNs += static_cast<double>(extent->second - extent->first);
    }
    if (const auto time = profiles::deviceTimeOf(profiled, {})) {
        (answer.split ? *answer.split : answer.split.emplace()) += time->whole;
    }
}

/// A phase 1 takes 10 to 110 us. One that takes a hundred times as long, the first time that its API is called, has
/// loaded that API's libraries and binaries.
double loadingTimeOf(const RecordedProcess& process)
{
    constexpr double leastLoadNs = 10e6;
    std::set<NameId> called;
    double timeNs = 0;
    for (const RecordedCall& call : process.calls) {
        if (call.cache == RecordedCache::Aclnn && called.insert(call.api).second && call.miss != noIndex
            && call.count == 1) {
            const double own = process.misses[call.miss].timeNs.value_or(0);
            timeNs += own >= leastLoadNs ? own : 0;
        }
    }
    return timeNs;
}

void widenSpan(RecordedCause& cause, const std::string& value)
{
    if (const auto number = parseNumber<std::int64_t>(value)) {
        const auto [least, greatest] = cause.span.value_or(std::pair(*number, *number));
        cause.span = {std::min(least, *number), std::max(greatest, *number)};
    }
}

void tallyCauses(RecordedAnswer& answer)
{
    using Key = std::tuple<std::string_view, MissCause, std::string_view, std::optional<std::uint32_t>,
        std::optional<std::uint32_t>>;
    std::map<Key, std::size_t> positions;
    for (const CallPlace place : answer.calls) {
        const RecordedMiss* miss = answer.missAt(place);
        if (!miss) {
            continue;
        }
        const RecordedCall& call = answer.callAt(place);
        const Names& names = answer.processOf(place).names;
        const ArgumentChange& change = miss->change;
        const auto [position, isNew] = positions.try_emplace(
            {names[call.api], miss->cause, names[change.parameter], change.tensor, change.dim}, answer.causes.size());
        if (isNew) {
            answer.causes.push_back({.cause = miss->cause, .api = names[call.api], .example = place});
        }
        RecordedCause& cause = answer.causes[position->second];
        cause.count += call.count;
        answer.misses += call.count;
        if (miss->timeNs) {
            cause.timeNs = cause.timeNs.value_or(0) + *miss->timeNs;
            answer.timeNs = answer.timeNs.value_or(0) + *miss->timeNs;
        }
        if (change.dim || miss->cause == MissCause::Offset) {
            widenSpan(cause, names[change.before]);
            widenSpan(cause, names[change.now]);
        }
    }
    std::ranges::stable_sort(
        answer.causes, std::greater(), [](const RecordedCause& cause) { return std::pair(cause.timeNs, cause.count); });
}

std::optional<std::uint64_t> requestsIn(const RecordedAnswer& answer)
{
    switch (answer.cache) {
    case RecordedCache::Aclnn: {
        // One process whose hits are not logged leaves the sum unknown.
        const auto lacksHits = [](const RecordedProcess& each) {
            return each.counts.aclnn && !each.counts.aclnn->calls;
        };
        return std::ranges::any_of(answer.records->processes, lacksHits) ? std::nullopt : answer.total.aclnn->calls;
    }
    case RecordedCache::Aclop: return answer.total.aclopCalls;
    case RecordedCache::Jit:
    case RecordedCache::None: break;
    }
    return answer.misses;
}

} // namespace

const RecordedMiss* RecordedAnswer::missAt(CallPlace place) const
{
    const std::uint32_t miss = callAt(place).miss;
    return miss != noIndex ? &processOf(place).misses[miss] : nullptr;
}

std::optional<std::uint64_t> RecordedAnswer::hits() const
{
    return requests ? std::optional(*requests - std::min(*requests, misses)) : std::nullopt;
}

std::uint64_t RecordedAnswer::countOf(MissCause cause) const
{
    std::uint64_t count = 0;
    for (const RecordedCause& each : causes) {
        count += each.cause == cause ? each.count : 0;
    }
    return count;
}

RecordedAnswer recordedAnswerOf(std::shared_ptr<const Records> records)
{
    RecordedAnswer answer{.records = std::move(records)};
    answer.cache = cacheToCount(*answer.records);
    for (std::uint32_t index = 0; const RecordedProcess& process : answer.records->processes) {
        answer.total += process.counts;
        addLoggedCache(answer.logged, process.logged);
        answer.loadingNs += loadingTimeOf(process);
        if (process.profiled) {
            addTimes(answer, *process.profiled);
        }
        for (std::uint32_t call = 0; call < process.calls.size(); ++call) {
            if (process.calls[call].cache == answer.cache) {
                answer.calls.push_back({index, call});
            }
        }
        ++index;
    }
    if (answer.isOfProfile()) {
        answer.timeNs = 0;
    }
    tallyCauses(answer);
    answer.requests = requestsIn(answer);
    answer.variants = variantsOf(answer.records->jitPacks);
    answer.fixes = recordedFixesOf(answer);
    return answer;
}

RecordedAnswer callsWithin(const RecordedAnswer& whole, const profiles::TimeFilter& filter)
{
    RecordedAnswer part{.records = whole.records, .cache = whole.cache, .timeNs = 0};
    std::ranges::copy_if(whole.calls, std::back_inserter(part.calls), [&](CallPlace place) {
        const std::uint32_t index = whole.callAt(place).event;
        const profiles::HostEvent* event = index != noIndex ? &whole.processOf(place).profiled->events[index] : nullptr;
        return event && filter.accepts(event->start, event->end());
    });
    tallyCauses(part);
    return part;
}

RecordedComparison compareWithBaseline(const RecordedAnswer& now, const RecordedAnswer& baseline)
{
    const auto keyOf = [](const RecordedAnswer& answer, CallPlace place) {
        const Names& names = answer.processOf(place).names;
        return std::pair<std::string_view, std::string_view>(
            names[answer.callAt(place).api], names[answer.callAt(place).inputs]);
    };
    std::map<std::pair<std::string_view, std::string_view>, std::uint64_t> allowed;
    std::map<std::pair<std::string_view, MissCause>, NewMisses> causes;
    for (const CallPlace place : baseline.calls) {
        if (const RecordedMiss* miss = baseline.missAt(place)) {
            allowed[keyOf(baseline, place)] += baseline.callAt(place).count;
            causes[{keyOf(baseline, place).first, miss->cause}].before += baseline.callAt(place).count;
        }
    }
    RecordedComparison comparison{.missesBefore = baseline.misses};
    for (const CallPlace place : now.calls) {
        const RecordedMiss* miss = now.missAt(place);
        if (!miss) {
            continue;
        }
        const auto key = keyOf(now, place);
        const std::uint64_t count = now.callAt(place).count;
        const std::uint64_t old = std::min(count, allowed[key]);
        allowed[key] -= old;
        NewMisses& own = causes[{key.first, miss->cause}];
        if (own.count == 0) {
            own = {.cause = miss->cause,
                .api = std::string(key.first),
                .before = own.before,
                .now = own.now,
                .example = place};
        }
        own.now += count;
        own.count += count - old;
        comparison.newMisses += count - old;
    }
    for (auto& [key, own] : causes) {
        if (own.count > 0) {
            comparison.causes.push_back(std::move(own));
        }
    }
    std::ranges::stable_sort(comparison.causes, std::greater(), &NewMisses::count);
    return comparison;
}

} // namespace ks::caches
