#pragma once

#include "core/caches/recorded/records.h"

namespace ks::caches {

/// A profiled process's operator calls with their outcomes. Under torch_npu a hit skips phase 1, so an aclnn call with
/// one is unserved. Its cause follows from its kernels' shapes and those of earlier calls.
RecordedProcess recordedProcessOf(const profiles::ProcessPtr& profiled);

/// For a profile that is not to be replayed.
Records recordsOf(const profiles::Profile& profile);

} // namespace ks::caches
