#pragma once

#include "core/protocol/plan.h"

namespace ks::acl {

enum class TunerMode : std::uint8_t { Rapid, Normal, Exhaustive };
constexpr auto tunerModeNames = std::to_array<std::string_view>({"rapid", "normal", "exhaustive"});

/// The local sizes that the library's tuner lists, x fastest, with as many dimensions as the global size.
std::vector<WorkSize> localSizeCandidates(TunerMode mode, const WorkSize& global);

/// Those that it tries and that a device with only uniform work-groups takes.
std::vector<WorkSize> usableLocalSizes(
    TunerMode mode, const WorkSize& global, std::uint64_t largestGroup, const WorkSize& largestSizes);

} // namespace ks::acl
