#pragma once

#include "core/kernels/tuning/space.h"

namespace ks::kernels {

/// Chooses what to try next. It gives no point twice, nor one that it has learnt of, and in the end gives all.
class Search {
public:
    virtual ~Search() = default;

    virtual std::optional<Lattice::Point> next(std::size_t worker) = 0;
    /// Lower scores are better; a failure has none.
    virtual void learn(Lattice::Point point, std::optional<double> score) = 0;
    /// How often it has looked at a point so far. This is its cost, in a unit that does not depend on the machine.
    virtual std::uint64_t pointsVisited() const = 0;
};

// The lattice must outlive a search of it.

/// Each worker stays with one build until that is done, and helps with another's only at the end.
std::unique_ptr<Search> fullSearch(const Lattice& lattice, std::uint64_t pointsOfOneBuild);
/// Starts at random, then prefers neighbours of the best points, and values that good points have in common.
std::unique_ptr<Search> guidedSearch(const Lattice& lattice, std::uint64_t seed);

} // namespace ks::kernels
