#pragma once

#include "core/caches/recorded/recorded_tables.h"
#include "core/documents/hotspots_job.h"

namespace ks::documents {

/// What stays the same while a range of a profile is chosen.
struct ProfileOutline {
    /// Null if no host call is recorded.
    caches::RecordedAnswerPtr answer;
    std::optional<caches::RecordedComparison> baseline;
    /// Null if no time is recorded.
    std::shared_ptr<const present::Timeline> timeline;
};

ProfileOutline outlineOf(const HotspotsResult& result);

/// A profile as one page: did anything compile or miss and at what cost, where the time went, and the timeline.
/// Of a capture it has only the hotspots.
present::Report overviewOf(const HotspotsResult& result, const ProfileOutline& outline);

} // namespace ks::documents
