#include "core/caches/recorded/records.h"

#include "core/base/strings.h"
#include <algorithm>

namespace ks::caches {

namespace {

template <class Number>
void addIfRecorded(std::optional<Number>& sum, const std::optional<Number>& more)
{
    if (more) {
        sum = sum.value_or(0) + *more;
    }
}

} // namespace

ApiCounts& ApiCounts::operator+=(const ApiCounts& other)
{
    addIfRecorded(calls, other.calls);
    unserved += other.unserved;
    addIfRecorded(timeNs, other.timeNs);
    return *this;
}

ProcessCounts& ProcessCounts::operator+=(const ProcessCounts& other)
{
    if (other.paths) {
        auto& sums = paths ? *paths : paths.emplace();
        std::ranges::transform(sums, *other.paths, sums.begin(), std::plus());
    }
    addIfRecorded(aclopCalls, other.aclopCalls);
    if (other.compiles) {
        CompileCounts& sum = compiles ? *compiles : compiles.emplace();
        sum.count += other.compiles->count;
        addIfRecorded(sum.timeNs, other.compiles->timeNs);
        sum.isExact = sum.isExact && other.compiles->isExact;
        sum.kernels.insert(sum.kernels.end(), other.compiles->kernels.begin(), other.compiles->kernels.end());
    }
    if (other.aclnn) {
        AclnnCounts& sum = aclnn ? *aclnn : aclnn.emplace();
        sum += *other.aclnn;
        for (const auto& [api, counts] : other.aclnn->apis) {
            sum.apis[api] += counts;
        }
    }
    return *this;
}

std::uint32_t RecordedProcess::add(RecordedCall call, const std::optional<RecordedMiss>& miss)
{
    if (miss) {
        call.miss = static_cast<std::uint32_t>(misses.size());
        misses.push_back(*miss);
    }
    calls.push_back(call);
    return static_cast<std::uint32_t>(calls.size() - 1);
}

std::uint32_t RecordedProcess::fileIndex(const Path& file)
{
    if (files.empty() || files.back() != file) {
        files.push_back(file);
    }
    return static_cast<std::uint32_t>(files.size() - 1);
}

void RecordedProcess::countAclnnCalls(bool recordsHits)
{
    const ApiCounts nothing{.calls = recordsHits ? std::optional<std::uint64_t>(0) : std::nullopt,
        .timeNs = profiled ? std::optional(0.0) : std::nullopt};
    AclnnCounts all{nothing};
    for (const RecordedCall& call : calls) {
        if (call.cache != RecordedCache::Aclnn) {
            continue;
        }
        ApiCounts own = nothing;
        if (recordsHits && !call.isStray) {
            own.calls = call.count;
        }
        if (call.miss != noIndex) {
            own.unserved = call.count;
            own.timeNs = misses[call.miss].timeNs;
        }
        all += own;
        all.apis.try_emplace(names[call.api], nothing).first->second += own;
    }
    counts.aclnn = std::move(all);
}

std::vector<std::string_view> RecordedProcess::inputsOf(const RecordedCall& call) const
{
    std::vector<std::string_view> cells = split(names[call.inputs], '\n');
    cells.pop_back();
    return cells;
}

} // namespace ks::caches
