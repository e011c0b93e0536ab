#pragma once

#include "core/base/result.h"
#include "core/kernels/sources/source_map.h"

namespace ks::kernels {

/// Where errors come of extensions that the device lacks, puts one that names them in place of those and of their
/// echoes: other errors on their lines, about the names that they cite, or in the headers that hold them.
void nameMissingExtensions(
    Problems& diagnostics, const SourceMap& map, const std::vector<std::string>& extensions, const std::string& device);

} // namespace ks::kernels
