#pragma once

#include "core/cache/trace.h"
#include "core/formats/artifact.h"

namespace ks {

struct TraceSources {
    /// Played in order. "-" is standard input.
    std::vector<Path> traces;
    /// What the cache holds at the start.
    std::vector<Path> entries;
    std::optional<ArtifactKind> as;
};

/// Reads logs, profiles, singleop files, descriptor lists, op-package indexes, packs, models, and folders of them.
Result<std::shared_ptr<const Trace>> loadTrace(const TraceSources& sources, const Task& task);

/// The lines around one, as text with their numbers, and the position of that one among them, from 1.
Result<std::pair<std::string, std::uint64_t>> linesAround(const Place& place, const Task& task);

} // namespace ks
