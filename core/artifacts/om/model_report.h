#pragma once

#include "core/artifacts/om/model.h"
#include "core/present/report.h"

namespace ks::artifacts {

/// The tables of a nested model follow those of its holder.
present::Report modelReport(const std::shared_ptr<const om::Model>& model);
Text modelHeadline(const om::Model& model);
present::Facts modelFacts(const om::Model& model);

} // namespace ks::artifacts
