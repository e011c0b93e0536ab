#pragma once

#include "core/kernels/sweep/sweep.h"

namespace ks::kernels {

present::Report report(const Sweep& sweep);
text::JsonOut toJson(const Sweep& sweep);

} // namespace ks::kernels
