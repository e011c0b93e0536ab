#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace ks::kernels {

using Defines = std::map<std::string, std::string, std::less<>>;

/// What tuning varies.
struct Configuration {
    /// On top of the launch's own.
    Defines defines;
    /// Empty leaves it to the driver.
    std::vector<std::uint64_t> local;

    auto operator<=>(const Configuration&) const = default;
};

} // namespace ks::kernels
