#include "core/kernels/launch/armcl/local_sizes.h"

#include <bit>
#include <utility>

namespace ks::kernels::armcl {
namespace {

bool isCandidate(TunerMode mode, const runtime::WorkSize& global, std::size_t axis, std::uint64_t size)
{
    if (mode == TunerMode::Rapid) {
        return size <= 2 || (axis == 0 && size == 8);
    }
    const std::uint64_t remainder = global[axis] % size;
    const bool deep = axis < 2 && global.size() == 3 && global[2] > 16;
    return mode == TunerMode::Exhaustive || std::has_single_bit(size) || remainder == 0 || (deep && remainder == 1);
}

} // namespace

std::vector<runtime::WorkSize> localSizeCandidates(TunerMode mode, const runtime::WorkSize& global)
{
    std::vector<runtime::WorkSize> candidates{{}};
    for (std::size_t axis = 0; axis < global.size(); ++axis) {
        const std::vector<runtime::WorkSize> shorter = std::exchange(candidates, {});
        for (std::uint64_t size = 1; size <= std::min<std::uint64_t>(global[axis], axis == 0 ? 64 : 32); ++size) {
            if (!isCandidate(mode, global, axis, size)) {
                continue;
            }
            for (const runtime::WorkSize& start : shorter) {
                candidates.emplace_back(start).push_back(size);
            }
        }
    }
    return candidates;
}

std::vector<runtime::WorkSize> usableLocalSizes(
    TunerMode mode, const runtime::WorkSize& global, const GroupLimits& limits)
{
    std::vector<runtime::WorkSize> sizes = localSizeCandidates(mode, global);
    std::erase_if(sizes, [&](const runtime::WorkSize& local) {
        std::uint64_t items = 1;
        for (std::size_t axis = 0; axis < local.size(); ++axis) {
            if ((!limits.nonUniform && global[axis] % local[axis] != 0) || local[axis] > limits.largestSizes.at(axis)) {
                return true;
            }
            items *= local[axis];
        }
        return items == 1 || items > limits.largest;
    });
    return sizes;
}

} // namespace ks::kernels::armcl
