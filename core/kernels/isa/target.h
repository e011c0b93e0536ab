#pragma once

#include "core/base/result.h"

namespace ks::kernels {

enum class Vendor : std::uint8_t { Amd, Intel, Nvidia };

/// A GPU to compile for, which need not be present.
struct Target {
    /// As its compiler spells it: gfx1100, dg2-g10, sm_86.
    std::string name;
    Vendor vendor = Vendor::Amd;

    bool operator==(const Target&) const = default;
};

/// In any letter case. Only its compiler can say whether there is such a GPU.
Result<Target> targetNamed(std::string_view name);
std::string_view vendorName(Vendor vendor);

/// A few of each vendor, which lists offer first.
std::vector<Target> usualTargets();
/// "Radeon RX 7900". Empty for all but the usual targets.
std::string_view productOf(const Target& target);
/// "gfx1100 (Radeon RX 7900)".
std::string targetLabel(const Target& target);

} // namespace ks::kernels
