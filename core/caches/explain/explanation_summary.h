#pragma once

#include "core/caches/explain/explanation.h"
#include "core/present/report.h"

namespace ks::caches {

/// What an explanation's counts stand for, which decides the words for them.
enum class Counted : std::uint8_t {
    HitsAndMisses,
    /// A kernel table with no cache supposed: a miss is only a shape that is new.
    DistinctShapes,
    /// Files in no order, each of which was compiled.
    CompiledFiles,
    /// Such files, asked for of the entries that the user gave.
    ServedFiles,
    /// A model, which holds its own kernels.
    OwnKernels,
};

Counted whatIsCounted(const Explanation& explanation);
/// "Misses", or what stands in their place.
Text missesHeading(const Explanation& explanation);
/// Whether the order of the requests is a program's, so that a capacity means something.
bool showsCapacity(const Explanation& explanation);

/// The headline and the facts.
present::Report explanationSummary(const Explanation& explanation);

} // namespace ks::caches
