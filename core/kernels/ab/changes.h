#pragma once

#include "core/kernels/isa/isa.h"
#include "core/kernels/metrics/metrics.h"

namespace ks::kernels {

/// One figure of a model, for the baseline and for the candidate.
struct ChangedFigure {
    /// For JSON.
    std::string key;
    Text name;
    present::Unit unit = present::Unit::Count;
    double baseline = 0;
    double candidate = 0;
    bool moreIsBetter = false;
};

/// What the models say of the two sides of an A/B comparison. They predict no time.
struct Changes {
    std::vector<ChangedFigure> figures;
    std::vector<Text> models;
    /// Why a model has nothing to say.
    std::vector<Text> gaps;
};

/// Without a target, it takes the first usual one whose compiler is installed.
Result<Changes> changesBetween(const PlannedLaunch& baseline, const PlannedLaunch& candidate,
    const std::optional<Target>& target, const DeviceOptions& device, const Task& task);

constexpr const char* changesTableName = "changes";
/// As the first table, with its models as the first facts.
void addChanges(present::Report& report, const Changes& changes);
text::JsonOut toJson(const Changes& changes);

} // namespace ks::kernels
