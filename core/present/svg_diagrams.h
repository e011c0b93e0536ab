#pragma once

#include "core/present/graph.h"
#include "core/present/markup.h"
#include "core/present/timeline.h"

namespace ks::present {

/// The whole run, at a thousand pixels. An empty timeline adds nothing.
void addDiagram(Markup& page, const Timeline& timeline);
/// It runs dot. Without that, the page says so.
void addDiagram(Markup& page, const Graph& graph);

} // namespace ks::present
