#pragma once

#include "core/kernels/sources/override_set.h"
#include "core/kernels/sources/source_tree.h"

namespace ks::kernels {

/// Takes the files that a value of oneDNN's variable names as overrides, or else changes nothing. Returns a warning
/// for each entry that it has left out.
Result<Problems> importOverrides(OverrideSet& overrides, const SourceTree& tree, std::string_view value);

} // namespace ks::kernels
