#pragma once

#include "core/platform/json_field.h"
#include "core/profile/tuning/tuning.h"

namespace ks {

// T4 is the format in which Kernel Tuner and KTT exchange results.

/// Results that a constraint excluded are left out.
Result<Tuning> readT4(const JsonField& root);
/// In milliseconds, with the local size as the parameters local_x, local_y and local_z.
Result<> saveT4(const Tuning& tuning, const Path& path);

} // namespace ks
