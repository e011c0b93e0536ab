#pragma once

#include "core/kernels/launch/python_reference.h"
#include "widgets/kernels/language/language_service.h"

#include <set>

namespace ks {

/// What the kernel pages of one window share, and no workspace keeps.
struct KernelTools {
    LanguageService language;
    /// A launch file may come from anyone, so its reference runs only once the user has seen its path and agreed.
    std::set<kernels::PythonFunction> allowedReferences;
};

} // namespace ks
