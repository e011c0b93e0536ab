#pragma once

#include "core/kernels/measure/history.h"
#include "core/present/report.h"

namespace ks::kernels {

present::Report profileReport(const Profile& profile);
present::Report historyReport(const std::string& kernel, std::vector<PastProfile> history);

} // namespace ks::kernels
