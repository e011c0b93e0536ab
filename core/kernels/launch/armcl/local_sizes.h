#pragma once

#include "core/kernels/launch/group_rules.h"
#include "core/runtime/protocol/plan.h"

namespace ks::kernels::armcl {

enum class TunerMode : std::uint8_t { Rapid, Normal, Exhaustive };
constexpr auto tunerModeNames = std::to_array<std::string_view>({"rapid", "normal", "exhaustive"});

/// The local sizes that the library's tuner lists, x fastest, with as many dimensions as the global size.
std::vector<runtime::WorkSize> localSizeCandidates(TunerMode mode, const runtime::WorkSize& global);

/// Those that it tries and that lie within these limits.
std::vector<runtime::WorkSize> usableLocalSizes(
    TunerMode mode, const runtime::WorkSize& global, const GroupLimits& limits);

} // namespace ks::kernels::armcl
