#pragma once

#include "core/formats/om/model.h"
#include "core/report/report.h"

namespace ks {

/// The tables of a nested model follow those of its holder.
Report modelReport(const std::shared_ptr<const om::Model>& model);
Text modelHeadline(const om::Model& model);
Facts modelFacts(const om::Model& model);

} // namespace ks
