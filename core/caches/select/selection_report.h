#pragma once

#include "core/caches/select/selection.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::caches {

present::Report selectionReport(const Selection& selection);
text::JsonOut toJson(const Selection& selection);

} // namespace ks::caches
