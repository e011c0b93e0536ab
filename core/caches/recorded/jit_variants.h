#pragma once

#include "core/artifacts/pack/pack.h"
#include "core/caches/recorded/records.h"
#include <set>

namespace ks::caches {

/// Nothing if the pack has a descriptor, or is not named as the JIT compiler names its own.
std::optional<JitPack> jitPackOf(const artifacts::Pack& pack);

/// Each pack as a miss: it is a kernel that was compiled at some time.
RecordedProcess recordedProcessOf(const std::vector<JitPack>& packs);

/// The kernels that were compiled for one operator.
struct Variants {
    std::string opType;
    std::uint64_t count = 0;
    std::set<std::string> digests;
    std::set<std::int64_t> blockDims;
    std::uint64_t forAnyShape = 0;
    Path example;
};

/// The largest first.
std::vector<Variants> variantsOf(const std::vector<JitPack>& packs);
/// When the first and the last were written. Nothing if the times are those of a copy.
std::optional<std::pair<std::int64_t, std::int64_t>> compileTimesOf(const std::vector<JitPack>& packs);

} // namespace ks::caches
