#pragma once

#include "core/base/task.h"
#include "core/descriptor/descriptor.h"

namespace ks::caches {

struct PairLine {
    descriptor::Descriptor entry;
    descriptor::Descriptor request;
    std::uint64_t line = 0;
};

/// Lines of `{"entry", "request"}`. Results go by position, so any bad line is an error.
Result<std::vector<PairLine>> readPairFile(const Path& path, const Task& task);

} // namespace ks::caches
