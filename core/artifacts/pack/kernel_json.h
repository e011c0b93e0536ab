#pragma once

#include "core/artifacts/pack/pack.h"

namespace ks::artifacts {

struct WrongType {
    std::string key;
    Text expected;
};

/// A key of the wrong type counts as absent, and is added to `wrongTypes`.
KernelJsonInfo parseKernelJson(const text::Json& json, std::vector<WrongType>& wrongTypes);

} // namespace ks::artifacts
