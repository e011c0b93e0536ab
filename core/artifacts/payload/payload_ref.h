#pragma once

#include "core/artifacts/store/store.h"

namespace ks::artifacts {

/// Where a kernel or library lies.
struct PayloadRef {
    StoreItem item;
    os::FileSlice slice;
};

} // namespace ks::artifacts
