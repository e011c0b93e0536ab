#pragma once

#include "core/kernels/metrics/counters.h"
#include "core/kernels/metrics/simulation.h"

namespace ks::kernels {

/// A line that costs more than it has to.
struct LineFinding {
    enum class Kind : std::uint8_t { Uncoalesced, BankConflict, Divergence, Reloaded, PartialWarps, Contended };

    Kind kind = Kind::Uncoalesced;
    /// The kernel's own line.
    SourceLocation location;
    /// The same, unless it lies in a helper.
    SourceLocation inner;
    /// The optimiser has made one access of several in the statement that starts there.
    bool isMerged = false;
    std::string buffer;
    /// What is wrong, with its figure.
    Text fault;
    Text advice;
    /// The sectors or passes that could be saved, or what idle lanes amount to in those.
    std::uint64_t excess = 0;
    /// That as a share of all that the launch costs. It ranks findings, and predicts no time.
    double share = 0;
    /// A note if it is small, or likely hidden by a cache.
    Severity severity = Severity::Warning;

    Text message() const;
};

/// The costliest first.
std::vector<LineFinding> findingsOf(const Simulation& simulation, const Counters& total, const SourceMap& map);

SourceLocation locationOf(const runtime::CompiledLine& line, const SourceMap& map);

} // namespace ks::kernels
