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

/// Whether the start of a text is that of a log or a profile.
bool looksLikeRecording(std::string_view head);
/// The profile or the CANN logs below a folder, in order. A PyTorch profile holds its rows twice, and only one copy is
/// taken.
std::vector<Path> recordingsIn(const Path& folder, const Task& task);

/// The lines around one, as text with their numbers, and the position of that one among them, from 1.
Result<std::pair<std::string, std::uint64_t>> linesAround(const Place& place, const Task& task);

} // namespace ks
