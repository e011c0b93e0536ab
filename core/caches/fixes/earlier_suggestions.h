#pragma once

#include "core/base/result.h"

namespace ks::caches {

/// Whether `explain --suggest` wrote the file, in either format. Each entry then has "suggested_by": "kernelscope".
/// The first release wrote no such key, so its files are known by having ranges, in exactly that release's spelling.
bool holdsSuggestions(const Path& path);

} // namespace ks::caches
