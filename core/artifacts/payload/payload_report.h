#pragma once

#include "core/artifacts/payload/payload.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::artifacts {

present::Report payloadReport(const std::shared_ptr<const Payload>& payload);
text::JsonOut toJson(const Payload& payload);

} // namespace ks::artifacts
