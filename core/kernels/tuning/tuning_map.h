#pragma once

#include "core/kernels/tuning/tuning.h"
#include "core/present/heat_map.h"

namespace ks::kernels {

struct TuningMap {
    present::HeatMap map;
    /// Those that have several values, and so can be chosen.
    std::vector<std::string> axes;
    std::string across;
    std::string down;
    /// For each tile, the fastest that worked.
    std::vector<std::optional<Configuration>> configurations;
};

/// The best result at each pair of values. An axis that the tuning lacks gives way to the one that matters most.
TuningMap tuningMap(const std::shared_ptr<const Tuning>& tuning, const std::string& across, const std::string& down);

} // namespace ks::kernels
