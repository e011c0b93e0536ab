#pragma once

#include "core/artifacts/diff/diff.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::artifacts {

present::Report diffReport(const std::shared_ptr<const Diff>& diff);
text::JsonOut toJson(const Diff& diff);

} // namespace ks::artifacts
