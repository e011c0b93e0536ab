#include "core/kernels/isa/target.h"

#include "core/base/strings.h"

#include <algorithm>
#include <array>

namespace ks::kernels {
namespace {

struct UsualTarget {
    std::string_view name;
    Vendor vendor;
    std::string_view product;
};

constexpr auto usual = std::to_array<UsualTarget>({
    {"gfx1100", Vendor::Amd, "Radeon RX 7900"},
    {"gfx1201", Vendor::Amd, "Radeon RX 9070"},
    {"gfx942", Vendor::Amd, "Instinct MI300"},
    {"dg2-g10", Vendor::Intel, "Arc A770"},
    {"tgllp", Vendor::Intel, "Iris Xe"},
    {"pvc", Vendor::Intel, "Data Center GPU Max"},
    {"sm_86", Vendor::Nvidia, "GeForce RTX 30"},
    {"sm_89", Vendor::Nvidia, "GeForce RTX 40"},
    {"sm_90", Vendor::Nvidia, "H100"},
});

} // namespace

Result<Target> targetNamed(std::string_view name)
{
    std::string spelled = lowered(trimmed(name));
    const auto isAllowed = [](char each) { return isNameCharacter(each) || each == '-' || each == '.'; };
    if (spelled.empty() || spelled.starts_with('-') || !std::ranges::all_of(spelled, isAllowed)) {
        return fail(
            ErrorKind::Usage, Text::tr("\"%1\" is no target; name one such as gfx1100, dg2-g10 or sm_86", name));
    }
    if (spelled.starts_with("gfx")) {
        return Target{spelled, Vendor::Amd};
    }
    if (spelled.starts_with("sm")) {
        return Target{
            "sm_" + spelled.substr(std::min(spelled.find_first_not_of("sm_-"), spelled.size())), Vendor::Nvidia};
    }
    return Target{spelled, Vendor::Intel};
}

std::string_view vendorName(Vendor vendor)
{
    return nameAt(vendor, std::to_array<std::string_view>({"AMD", "Intel", "NVIDIA"}));
}

std::vector<Target> usualTargets()
{
    std::vector<Target> targets;
    targets.reserve(usual.size());
    for (const UsualTarget& each : usual) {
        targets.push_back({std::string(each.name), each.vendor});
    }
    return targets;
}

std::string_view productOf(const Target& target)
{
    const auto* found = std::ranges::find(usual, target.name, &UsualTarget::name);
    return found != usual.end() ? found->product : "";
}

std::string targetLabel(const Target& target)
{
    const std::string_view product = productOf(target);
    return target.name + " (" + std::string(product.empty() ? vendorName(target.vendor) : product) + ")";
}

} // namespace ks::kernels
