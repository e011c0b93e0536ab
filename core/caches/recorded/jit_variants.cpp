#include "core/caches/recorded/jit_variants.h"

#include "core/artifacts/pack/pack_groups.h"
#include "core/os/file.h"
#include <algorithm>

namespace ks::caches {

std::optional<JitPack> jitPackOf(const artifacts::Pack& pack)
{
    const artifacts::KernelJsonInfo& info = pack.info;
    const auto opType = artifacts::operatorInJitName(info.kernelName);
    if (pack.entry || !opType) {
        return std::nullopt;
    }
    return JitPack{.path = pack.path,
        .opType = std::string(*opType),
        .kernel = info.kernelName,
        .digest = info.sha256,
        .blockDim = info.blockDim,
        .servesAnyShape = info.blockDim == artifacts::setAtLaunch || info.opParaSize > 0 || info.hasKernelList,
        .modifiedNs = os::stampOf(pack.path).value_or(os::FileStamp()).modifiedNs};
}

RecordedProcess recordedProcessOf(const std::vector<JitPack>& packs)
{
    RecordedProcess process{
        .label = Text::tr("compiled kernels"), .counts = {.compiles = CompileCounts{.count = packs.size()}}};
    std::set<NameId> operators;
    for (const JitPack& pack : packs) {
        const RecordedCall call{
            .api = process.names.add(pack.opType), .file = process.fileIndex(pack.path), .cache = RecordedCache::Jit};
        const RecordedMiss miss{.cause = operators.insert(call.api).second ? MissCause::FirstUse : MissCause::Unknown};
        process.counts.compiles->kernels.push_back({.kernel = pack.kernel, .call = process.add(call, miss)});
    }
    return process;
}

std::vector<Variants> variantsOf(const std::vector<JitPack>& packs)
{
    std::map<std::string, Variants> byOperator;
    for (const JitPack& pack : packs) {
        Variants& variants =
            byOperator.try_emplace(pack.opType, Variants{.opType = pack.opType, .example = pack.path}).first->second;
        ++variants.count;
        variants.forAnyShape += pack.servesAnyShape ? 1U : 0U;
        if (!pack.digest.empty()) {
            variants.digests.insert(pack.digest);
        }
        if (pack.blockDim) {
            variants.blockDims.insert(*pack.blockDim);
        }
    }
    std::vector<Variants> all;
    all.reserve(byOperator.size());
    for (auto& [opType, variants] : byOperator) {
        all.push_back(std::move(variants));
    }
    std::ranges::stable_sort(all, std::greater(), &Variants::count);
    return all;
}

std::optional<std::pair<std::int64_t, std::int64_t>> compileTimesOf(const std::vector<JitPack>& packs)
{
    // A copy and a checkout write all their files at once.
    constexpr std::int64_t timeOfCopy = 2'000'000'000;
    if (packs.empty()) {
        return std::nullopt;
    }
    const auto [first, last] = std::ranges::minmax_element(packs, {}, &JitPack::modifiedNs);
    return last->modifiedNs - first->modifiedNs > timeOfCopy
        ? std::optional(std::pair(first->modifiedNs, last->modifiedNs))
        : std::nullopt;
}

} // namespace ks::caches
