#pragma once

#include "core/profile/history.h"
#include "core/report/report.h"

namespace ks {

Report profileReport(const Profile& profile);
Report historyReport(const std::string& kernel, std::vector<PastProfile> history);
Report peaksReport(const Peaks& peaks, const DeviceInfo& device);

} // namespace ks
