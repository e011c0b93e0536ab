#pragma once

#include "core/base/result.h"

namespace ks {

/// Where errors come of extensions that the device lacks, puts one that names them in place of those and all after
/// them, which are mostly their echoes.
void nameMissingExtensions(
    Problems& diagnostics, const std::vector<std::string>& extensions, const std::string& device);

} // namespace ks
