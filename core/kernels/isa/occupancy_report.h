#pragma once

#include "core/kernels/isa/occupancy.h"
#include "core/present/command_line.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::kernels {

/// Say how full a GPU's core would be with work-groups that take so much of it.
struct OccupancyRequest {
    Target target;
    ResourceUse use;
};

struct OccupancyResult {
    Target target;
    ResourceUse use;
    Occupancy occupancy;
};

Result<OccupancyResult> calculateOccupancy(const OccupancyRequest& request);
present::Report report(const OccupancyResult& result);
text::JsonOut toJson(const OccupancyResult& result);

/// "10 of 16 waves on a SIMD, limited by registers".
Text occupancyText(const OccupancyResult& result);
/// The smallest saving that raises it. Empty if there is none.
Text occupancyAdvice(const OccupancyResult& result);
/// Against the work-group size.
present::Plot occupancyPlot(const OccupancyResult& result);

} // namespace ks::kernels
