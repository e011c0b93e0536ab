#pragma once

#include "core/base/task.h"
#include "core/cache/descriptor.h"

namespace ks {

struct DescriptorPair {
    Descriptor entry;
    Descriptor request;
    std::uint64_t line = 0;
};

/// Lines of `{"entry", "request"}`. Results go by position, so any bad line is an error.
Result<std::vector<DescriptorPair>> readPairFile(const Path& path, const Task& task);

} // namespace ks
