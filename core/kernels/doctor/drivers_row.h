#pragma once

#include "core/kernels/doctor/examination.h"

namespace ks::kernels {

/// Passes if every driver loads, and the loader lists a device. If `installed` names no loader, the machine has none.
RowOutcome judgeDrivers(
    const runtime::DriverList& installed, std::size_t devices, const std::optional<Text>& listingError);

} // namespace ks::kernels
