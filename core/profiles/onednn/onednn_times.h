#pragma once

#include "core/base/result.h"
#include "core/base/task.h"
#include "core/profiles/hotspots/hotspot_rows.h"
#include "core/text/text_stream.h"

#include <map>
#include <optional>

namespace ks::profiles {

/// A primitive's kind, and its problem as the log spells it.
using OneDnnProblem = std::pair<std::string, std::string>;

/// What the dispatch lines say of one problem.
struct Refusals {
    std::map<std::string, std::uint64_t> reasons;
    SourceLocation location;
    /// The reference implementations come last and take almost anything, so a problem that they refuse has failed.
    bool includeReference = false;
    /// A primitive was made for it, or it was only tried as a part of another.
    bool isSettled = false;
};

struct LoggedError {
    std::uint64_t count = 0;
    SourceLocation location;
};

/// What the processes under one rank's tag have logged.
struct OneDnnRank {
    HotspotRows rows;
    /// Where each row's first execution is logged.
    std::vector<SourceLocation> locations;
    std::map<OneDnnProblem, Refusals> refusals;
    std::map<std::string, LoggedError> errors;
    /// The longest of the rows' first executions.
    double longestNs = 0;
    SourceLocation longest;
    std::uint64_t creations = 0;
};

/// The executions, refusals and errors in oneDNN's logs.
struct OneDnnTimes {
    std::vector<Path> files;
    std::map<std::optional<std::int64_t>, OneDnnRank> ranks;
    Problems problems;

    bool hasCreations() const;
};

/// Reads files, "-", or the logs below folders. None if they hold no line of oneDNN's, and an error if they hold no
/// execution, refusal or error.
Result<std::optional<OneDnnTimes>> readOneDnnTimes(const std::vector<Path>& paths, const Task& task);
Result<std::optional<OneDnnTimes>> readOneDnnTimes(text::TextStream& stream, const Task& task);

/// Whether a part of its name says that it is the slow, generic code.
bool isReferenceImplementation(std::string_view implementation);

} // namespace ks::profiles
