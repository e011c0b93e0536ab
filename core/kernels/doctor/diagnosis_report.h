#pragma once

#include "core/kernels/doctor/diagnosis.h"
#include "core/present/report.h"

namespace ks::kernels {

/// Its tables are the rows, the drivers and the environment.
present::Report report(const Diagnosis& diagnosis);

} // namespace ks::kernels
