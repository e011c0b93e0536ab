#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace ks::caches {

/// What stands before a message of PyTorch's, such as
/// "[rank1]:V1229 05:45:28.614000 7410 torch/_dynamo/guards.py:4514] [0/2] ".
struct TorchPrefix {
    /// The tag of a launcher, where that certainly names a process.
    std::string launcher;
    std::optional<std::int64_t> rank;
    /// PyTorch 2.3 and 2.4 log a thread's id there, which is left out.
    std::optional<std::int64_t> pid;
    /// "0/2": the frame, and how often it was compiled before.
    std::string compileId;
};

TorchPrefix parseTorchPrefix(std::string_view prefix);

} // namespace ks::caches
