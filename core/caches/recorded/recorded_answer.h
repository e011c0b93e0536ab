#pragma once

#include "core/caches/recorded/jit_variants.h"
#include "core/caches/recorded/records.h"
#include "core/profiles/hotspots/device_time.h"

namespace ks::caches {

struct CallPlace {
    std::uint32_t process = 0;
    std::uint32_t call = 0;
};

/// The misses of one API that have one cause, in one argument.
struct RecordedCause {
    MissCause cause = MissCause::Unknown;
    std::string api;
    std::uint64_t count = 0;
    std::optional<double> timeNs;
    CallPlace example;
    /// The least and the greatest value, where what differs is one whole number.
    std::optional<std::pair<std::int64_t, std::int64_t>> span;
};

struct RecordedFix {
    enum class Kind : std::uint8_t { JitCompile, Capacity, TaskQueue, Padding, FixedBuffer, DeviceTensor };

    Kind kind = Kind::JitCompile;
    Text text;
    /// The misses or compiles that it is aimed at, and their time.
    std::uint64_t aimedAt = 0;
    std::optional<double> timeNs;
    /// Only where it follows from the recording.
    std::optional<std::uint64_t> missesAfter;
    /// The environment variable to set, if that is the fix.
    std::string variable;
    std::uint64_t value = 0;
};

/// What the sources record of one cache, summed over their processes.
struct RecordedAnswer {
    std::shared_ptr<const Records> records;
    RecordedCache cache = RecordedCache::None;
    ProcessCounts total;
    LoggedCache logged;
    /// None if only misses are recorded.
    std::optional<std::uint64_t> requests;
    std::uint64_t misses = 0;
    std::optional<double> timeNs;
    /// The part of that time which first calls spent loading libraries, as their length suggests.
    double loadingNs = 0;
    /// Of the processes that record times: from their first event to their last, and what their devices did.
    double lengthNs = 0;
    std::optional<profiles::TimeSplit> split;

    /// Those of this cache, in order.
    std::vector<CallPlace> calls;
    /// By time, else by count.
    std::vector<RecordedCause> causes;
    std::vector<RecordedFix> fixes;
    std::vector<Variants> variants;

    const RecordedProcess& processOf(CallPlace place) const { return records->processes[place.process]; }
    const RecordedCall& callAt(CallPlace place) const { return processOf(place).calls[place.call]; }
    /// Null for a hit.
    const RecordedMiss* missAt(CallPlace place) const;
    std::optional<std::uint64_t> hits() const;
    std::uint64_t compiles() const { return total.compiles ? total.compiles->count : 0; }
    bool isOfProfile() const { return !records->profile.processes.empty(); }
    std::uint64_t countOf(MissCause cause) const;
};

RecordedAnswer recordedAnswerOf(std::shared_ptr<const Records> records);
/// The calls of a profile that pass the filter, with their causes. It has no totals and no fixes.
RecordedAnswer callsWithin(const RecordedAnswer& whole, const profiles::TimeFilter& filter);

/// The misses of one cause beyond the number of times that the same calls missed in an earlier run.
struct NewMisses {
    MissCause cause = MissCause::Unknown;
    std::string api;
    std::uint64_t count = 0;
    std::uint64_t before = 0;
    std::uint64_t now = 0;
    CallPlace example;
};

struct RecordedComparison {
    std::uint64_t missesBefore = 0;
    std::uint64_t newMisses = 0;
    /// The most first.
    std::vector<NewMisses> causes;
};

RecordedComparison compareWithBaseline(const RecordedAnswer& now, const RecordedAnswer& baseline);

} // namespace ks::caches
