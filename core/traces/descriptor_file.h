#pragma once

#include "core/base/task.h"
#include "core/cache/descriptor.h"

namespace ks {

struct EntryList {
    std::vector<Entry> entries;
    Problems problems;
};

/// Our own descriptors: one a line, or one JSON document that holds a descriptor or a list of them.
/// A bad line is a problem and the rest is read; a file with no good descriptor at all is an error.
Result<EntryList> readDescriptorFile(const Path& path, const Task& task);

struct DescriptorPair {
    Descriptor entry;
    Descriptor request;
    std::uint64_t line = 0;
};

/// Lines of `{"entry", "request"}`. Results go by position, so any bad line is an error.
Result<std::vector<DescriptorPair>> readPairFile(const Path& path, const Task& task);

} // namespace ks
