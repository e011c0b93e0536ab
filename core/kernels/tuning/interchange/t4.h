#pragma once

#include "core/kernels/tuning/tuning.h"
#include "core/text/json_field.h"

namespace ks::kernels {

// T4 is the format in which Kernel Tuner and KTT exchange results.

/// Results that a constraint excluded are left out.
Result<Tuning> readT4(const text::JsonField& root);
/// In milliseconds, with the local size as the parameters local_x, local_y and local_z.
std::string t4Text(const Tuning& tuning);

} // namespace ks::kernels
