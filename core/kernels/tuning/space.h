#pragma once

#include "core/base/task.h"
#include "core/kernels/tuning/enumeration.h"
#include "core/kernels/tuning/tuning.h"
#include "core/runtime/protocol/messages.h"

namespace ks::kernels {

/// Some of the points of a grid. A point is a number with one digit for each axis, the first most significant.
struct Lattice {
    using Point = std::uint64_t;

    std::vector<std::uint64_t> radices;
    /// Sorted.
    std::vector<Point> points;

    std::vector<std::uint64_t> digitsOf(Point point) const;
    Point pointOf(const std::vector<std::uint64_t>& digits) const;
    bool contains(Point point) const;
};

/// The configurations that a launch's `tune` lists and its constraints allow. Without `tune`, they are the local sizes
/// of the normal mode.
class TuningSpace {
public:
    static Result<TuningSpace> of(const LaunchFile& launch, const runtime::DeviceInfo& device, const Task& task);

    /// Keeps the configurations of one build together, unless there are fewer builds than shards.
    void narrowTo(const Shard& shard);

    /// With the untuned launch, if that is allowed.
    std::uint64_t size() const;
    const Lattice& lattice() const { return m_lattice; }
    /// Points that are equal when divided by this share their defines.
    std::uint64_t pointsOfOneBuild() const;
    Configuration at(Lattice::Point point) const;
    std::optional<Lattice::Point> find(const Configuration& configuration) const;
    const Configuration& untuned() const { return m_untuned; }
    /// False where a constraint rules it out. It may be allowed and still not be among the points.
    bool allowsUntuned() const { return m_allowsUntuned; }

private:
    std::vector<TuningAxis> m_defines;
    /// For each define, the position of each value.
    std::vector<std::map<std::string, std::uint64_t>> m_positions;
    /// The sizes that occur in each dimension, in order. 0 stands for none.
    std::array<runtime::WorkSize, 3> m_local;
    Lattice m_lattice;
    Configuration m_untuned;
    bool m_allowsUntuned = true;
};

} // namespace ks::kernels
