#pragma once

#include "core/report/heat_map.h"
#include "core/report/markup.h"

namespace ks {

// An empty figure adds nothing.
void addFigure(Markup& page, const Plot& plot);
void addFigure(Markup& page, const HeatMap& map);

} // namespace ks
