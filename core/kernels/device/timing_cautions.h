#pragma once

#include "core/present/report.h"
#include "core/runtime/protocol/messages.h"
#include "core/text/json_field.h"

namespace ks::kernels {

constexpr auto timeSourceNames = std::to_array<std::string_view>({"device", "host"});

/// What a reader must know about how a job's times were taken.
struct TimingCautions {
    runtime::TimeSource clock = runtime::TimeSource::Device;
    /// A warm-up did not become level.
    bool drifted = false;

    bool operator==(const TimingCautions&) const = default;
};

/// Adds a fact for each that applies.
void addCautions(present::Facts& facts, const TimingCautions& cautions);

/// The keys "clock" and "drift".
text::JsonOut toJson(const TimingCautions& cautions);
/// Either key may be missing.
Result<TimingCautions> readTimingCautions(const text::JsonField& root);

} // namespace ks::kernels
