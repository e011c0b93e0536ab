#pragma once

#include "core/artifacts/om/model.h"
#include "core/present/report.h"

namespace ks::artifacts {

present::Report modelReport(const std::shared_ptr<const om::Model>& model);
Text modelHeadline(const om::Model& model);
/// Those of the file, with the chip first.
present::Facts modelFacts(const om::Model& model);

} // namespace ks::artifacts
