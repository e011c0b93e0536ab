#pragma once

#include "core/base/result.h"

namespace ks::artifacts {

/// One line of a GE graph cache's `.idx` file. The cache goes by the user's key alone; shapes play no part.
struct CachedGraph {
    Path index;
    std::string key;
    Path model;
    Path variables; ///< empty if it lists none
    /// GE misses when a listed file is gone.
    bool complete = false;
};

/// An error if the file is no such index.
Result<std::vector<CachedGraph>> readGraphIndex(const Path& path, Problems& problems);

} // namespace ks::artifacts
