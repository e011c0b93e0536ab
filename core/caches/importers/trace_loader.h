#pragma once

#include "core/artifacts/artifact_format.h"
#include "core/base/task.h"
#include "core/caches/replay/trace.h"

namespace ks::caches {

struct TraceSources {
    /// Played in order. "-" is standard input.
    std::vector<Path> traces;
    /// What the cache holds at the start.
    std::vector<Path> entries;
    const artifacts::ArtifactFormat* as = nullptr;
};

/// Reads logs, profiles, singleop files, descriptor lists, op-package indexes, packs, models, and folders of them.
Result<std::shared_ptr<const Trace>> loadTrace(const TraceSources& sources, const Task& task);
/// Why a trace without events cannot be replayed, and what can.
Text whyNoDescriptors(const Trace& trace);

/// The lines around one, as text with their numbers, and the position of that one among them, from 1.
Result<std::pair<std::string, std::uint64_t>> linesAround(const SourceLocation& location, const Task& task);

} // namespace ks::caches
