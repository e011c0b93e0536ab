#pragma once

#include "core/formats/package/selection.h"
#include "core/platform/json.h"
#include "core/report/report.h"

namespace ks {

Report selectionReport(const Selection& selection);
JsonOut toJson(const Selection& selection);

} // namespace ks
