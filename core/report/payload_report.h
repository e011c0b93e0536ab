#pragma once

#include "core/formats/payload.h"
#include "core/platform/json.h"
#include "core/report/report.h"

namespace ks {

Report payloadReport(const std::shared_ptr<const Payload>& payload);
JsonOut toJson(const Payload& payload);

} // namespace ks
