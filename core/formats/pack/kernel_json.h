#pragma once

#include "core/formats/pack/pack.h"

namespace ks {

struct WrongType {
    std::string key;
    Text expected;
};

/// A key of the wrong type counts as absent, and is added to `wrongTypes`.
KernelJsonInfo parseKernelJson(const Json& json, std::vector<WrongType>& wrongTypes);

} // namespace ks
