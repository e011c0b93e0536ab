#pragma once

#include "core/kernels/launch/scope.h"
#include "core/kernels/tuning/tuning.h"

namespace ks::kernels {

constexpr std::uint64_t maxConfigurations = 5'000'000;
/// A search for the valid combinations gives up after testing constraints this often.
constexpr std::uint64_t maxConstraintTests = 50'000'000;

/// What a launch's constraints allow.
struct Enumerated {
    /// The position among the combinations of defines, the first axis most significant, and among `locals`.
    std::vector<std::pair<std::uint64_t, std::uint32_t>> found;
    std::map<runtime::WorkSize, std::uint32_t> locals;
};

/// The device counts only for a mode of local sizes.
Result<Enumerated> enumerate(const LaunchFile& launch, const TuneSpec& tune, const std::vector<TuningAxis>& axes,
    const runtime::DeviceInfo& device, const Task& task);
[[nodiscard]] Failure tooManyConfigurations(std::uint64_t limit);
/// A window's dispatches have three dimensions, so [8] and [8, 1, 1] are one size there.
runtime::WorkSize normalisedLocal(runtime::WorkSize local, const LaunchFile& launch);

} // namespace ks::kernels
