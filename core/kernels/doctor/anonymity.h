#pragma once

#include "core/kernels/device/host.h"
#include "core/kernels/doctor/diagnosis.h"

namespace ks::kernels {

/// With "~" for the home folder, and USER and HOST for those names, on this machine and on the one examined.
Diagnosis anonymous(Diagnosis diagnosis, const Host& examined);

} // namespace ks::kernels
