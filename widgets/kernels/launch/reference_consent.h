#pragma once

#include "core/kernels/sources/source_file.h"
#include "widgets/kernels/kernel_tools.h"

namespace ks {

class Banner;

/// The one that the launch names, if the user has allowed it.
std::optional<kernels::PythonFunction> allowedReferenceOf(
    const Path& launch, const kernels::Edits& edits, const KernelTools& tools);
/// If the launch names one that is not allowed yet, the banner shows its path, with a button that allows it and calls
/// `then`.
void offerReference(Banner& banner, const Path& launch, const kernels::Edits& edits, KernelTools& tools,
    const std::function<void()>& then);

} // namespace ks
