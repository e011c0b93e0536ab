#pragma once

#include "core/caches/explain/baseline.h"

namespace ks::caches {

/// Everything that one `explain`, or one Cache page, is asked.
struct CacheQuestion {
    std::vector<Path> traces;
    std::vector<Path> entries;
    /// An earlier run, to find the new misses against.
    Path baseline;
    ExplainOptions options;

    bool operator==(const CacheQuestion&) const = default;
};

/// Those named in the question. What is read from a folder is known only after the study.
std::vector<Path> inputsOf(const CacheQuestion& question);

struct CacheStudy {
    /// As they were read, so that other options need no second reading.
    std::shared_ptr<const Trace> trace;
    std::shared_ptr<const Trace> baselineTrace;
    std::shared_ptr<const Explanation> explanation;
    std::optional<BaselineComparison> baseline;
};

/// Reads whichever traces `known` lacks.
Result<CacheStudy> studyCache(const CacheQuestion& question, CacheStudy known, const Task& task);

/// Fails if writing `output` would destroy a file that was read.
Result<> refuseToOverwrite(const CacheStudy& study, const Path& output);

} // namespace ks::caches
