#pragma once

#include "core/base/result.h"
#include "core/kernels/sources/source_map.h"

namespace ks::kernels {

/// Replaces all errors that are caused by extensions which the device lacks with one that names the extensions. Their
/// follow-on errors go too: those on the same lines, about the same names, or in the same headers.
void nameMissingExtensions(
    Problems& diagnostics, const SourceMap& map, const std::vector<std::string>& extensions, const std::string& device);

} // namespace ks::kernels
