#pragma once

#include "core/artifacts/store/store.h"

namespace ks::artifacts {

enum class PayloadRole : std::uint8_t { Kernel, Library };

/// Where a kernel or library lies.
struct PayloadRef {
    PayloadRole role = PayloadRole::Kernel;
    StoreItem item;
    os::FileSlice slice;
};

} // namespace ks::artifacts
