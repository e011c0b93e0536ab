#pragma once

#include "core/present/heat_map.h"
#include "core/present/markup.h"

namespace ks::present {

// An empty figure adds nothing.
void addFigure(Markup& page, const Plot& plot);
void addFigure(Markup& page, const HeatMap& map);

} // namespace ks::present
