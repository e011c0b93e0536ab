#pragma once

#include "core/profiles/hotspots/hotspots.h"

namespace ks::profiles {

/// Operators and their shapes; for a profile also its steps, ranks and kernels; with a baseline, the changes.
std::vector<present::Table> hotspotTables(const std::shared_ptr<const Hotspots>& hotspots);

// What a row of a table and a span of the timeline share.

/// "not recorded", in the colour of a note.
present::Cell notRecordedCell();
/// For a comparison of two recordings.
present::Fact noVerdictFact();
/// A cell such as "32,64;64" as "[32,64], [64]".
std::string shapesText(std::string_view cell);
present::Facts kernelFacts(const ProfiledProcess& process, std::size_t kernel);
/// With enough digits to tell one kernel from the next.
present::Cell startCell(Nanoseconds sinceOrigin);

} // namespace ks::profiles
