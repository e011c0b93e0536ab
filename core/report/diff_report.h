#pragma once

#include "core/formats/diff.h"
#include "core/platform/json.h"
#include "core/report/report.h"

namespace ks {

Report diffReport(const std::shared_ptr<const Diff>& diff);
JsonOut toJson(const Diff& diff);

} // namespace ks
