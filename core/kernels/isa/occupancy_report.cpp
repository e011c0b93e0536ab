#include "core/kernels/isa/occupancy_report.h"

#include "core/base/strings.h"
#include "core/present/units.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

constexpr std::uint64_t groupSizeStep = 32;
constexpr std::uint64_t largestPlottedGroup = 1024;

Text limitName(OccupancyLimit limit)
{
    switch (limit) {
    case OccupancyLimit::Registers: return Text::tr("registers");
    case OccupancyLimit::LocalMemory: return Text::tr("local memory");
    case OccupancyLimit::ScalarRegisters: return Text::tr("scalar registers");
    case OccupancyLimit::GroupSize: return Text::tr("the work-group size");
    case OccupancyLimit::Nothing: break;
    }
    return {};
}

Text residentText(Vendor vendor, const Occupancy& occupancy)
{
    switch (vendor) {
    case Vendor::Amd: return Text::tr("%1 of %2 waves on a SIMD", occupancy.resident, occupancy.most);
    case Vendor::Nvidia: return Text::tr("%1 of %2 warps on an SM", occupancy.resident, occupancy.most);
    case Vendor::Intel: break;
    }
    return Text::tr("at most %1 of %2 threads on an Xe core", occupancy.resident, occupancy.most);
}

OccupancyResult withOther(OccupancyResult result, std::uint64_t ResourceUse::* resource, std::uint64_t amount)
{
    result.use.*resource = amount;
    result.occupancy = *occupancyOn(result.target, result.use);
    return result;
}

/// The most of a resource with which more is resident. Less of it never makes that fall.
std::optional<OccupancyResult> withLess(const OccupancyResult& result, std::uint64_t ResourceUse::* resource)
{
    const auto isBetter = [&](std::uint64_t amount) {
        return withOther(result, resource, amount).occupancy.resident > result.occupancy.resident;
    };
    if (!isBetter(1)) {
        return std::nullopt;
    }
    std::uint64_t better = 1;
    for (std::uint64_t same = result.use.*resource; same - better > 1;) {
        const std::uint64_t middle = better + (same - better) / 2;
        if (isBetter(middle)) {
            better = middle;
        } else {
            same = middle;
        }
    }
    return withOther(result, resource, better);
}

std::vector<OccupancyResult> byGroupSize(const OccupancyResult& result)
{
    std::vector<OccupancyResult> all;
    for (std::uint64_t size = groupSizeStep; size <= largestPlottedGroup; size += groupSizeStep) {
        all.push_back(withOther(result, &ResourceUse::groupSize, size));
    }
    return all;
}

std::string shareText(const OccupancyResult& result)
{
    return present::percentText(result.occupancy.share());
}

std::vector<std::uint64_t> widthsOfVendor(Vendor vendor)
{
    switch (vendor) {
    case Vendor::Amd: return {32, 64};
    case Vendor::Intel: return {1, 8, 16, 32};
    case Vendor::Nvidia: break;
    }
    return {32};
}

Result<> checkWidth(const Target& target, std::uint64_t width)
{
    const std::vector<std::uint64_t> widths = widthsOfVendor(target.vendor);
    if (width == 0 || std::ranges::count(widths, width) > 0) {
        return {};
    }
    return fail(ErrorKind::Usage,
        Text::tr("%1 has no width of %2, only %3", vendorName(target.vendor), width, joined(widths, ", ")));
}

} // namespace

Result<OccupancyResult> calculateOccupancy(const OccupancyRequest& request)
{
    const auto occupancy = occupancyOn(request.target, request.use);
    if (!occupancy) {
        return fail(ErrorKind::Usage,
            Text::tr("the core of %1 is not known; occupancy is for targets such as gfx1100, dg2-g10 and sm_86",
                request.target.name));
    }
    KS_CHECK(checkWidth(request.target, request.use.width));
    return OccupancyResult{request.target, request.use, *occupancy};
}

Text occupancyText(const OccupancyResult& result)
{
    const Occupancy& occupancy = result.occupancy;
    if (occupancy.resident == 0) {
        return Text::tr("no work-group fits a core, because of %1", limitName(occupancy.limit));
    }
    Text resident = residentText(result.target.vendor, occupancy);
    if (occupancy.limit == OccupancyLimit::Nothing) {
        return resident;
    }
    return Text::tr("%1, limited by %2", resident, limitName(occupancy.limit));
}

Text occupancyAdvice(const OccupancyResult& result)
{
    if (const auto better = withLess(result, &ResourceUse::registers)) {
        return Text::tr("With at most %1 registers, occupancy would be %2.", better->use.registers, shareText(*better));
    }
    if (const auto better = withLess(result, &ResourceUse::localBytes)) {
        return Text::tr("With at most %1 bytes of local memory, occupancy would be %2.",
            present::countText(better->use.localBytes), shareText(*better));
    }
    const OccupancyResult best =
        std::ranges::max(byGroupSize(result), {}, [](const OccupancyResult& each) { return each.occupancy.resident; });
    if (best.occupancy.resident > result.occupancy.resident) {
        return Text::tr("With work-groups of %1, occupancy would be %2.", best.use.groupSize, shareText(best));
    }
    return {};
}

present::Plot occupancyPlot(const OccupancyResult& result)
{
    present::Plot plot{.title = Text::tr("Occupancy"),
        .xLabel = Text::tr("Work-group size, with the same registers and local memory"),
        .yLabel = Text::tr("Occupancy (%)"),
        .style = present::Plot::Style::Bars,
        .barWidth = groupSizeStep};
    for (const OccupancyResult& each : byGroupSize(result)) {
        plot.points.push_back({static_cast<double>(each.use.groupSize), 100 * each.occupancy.share(),
            Text::tr("%1: %2", each.use.groupSize, occupancyText(each))});
    }
    const auto size = static_cast<double>(result.use.groupSize);
    plot.markers = {{size, size, size, Text::tr("%1: %2", result.use.groupSize, shareText(result))}};
    plot.y = present::Axis{.low = 0, .high = 115};
    return plot;
}

present::Report report(const OccupancyResult& result)
{
    present::Report shown{Text::tr("Occupancy %1: %2", shareText(result), occupancyText(result)),
        result.occupancy.resident > 0 ? Severity::None : Severity::Error};
    present::addIfKnown(shown.facts, Text::tr("Try"), occupancyAdvice(result));
    shown.facts.push_back({Text::tr("Work-groups on a core"), result.occupancy.groups});
    shown.facts.push_back({Text::tr("Model"),
        Text::tr("calculated from the resources of a core of %1; it predicts no time", targetLabel(result.target))});
    shown.plots = {occupancyPlot(result)};
    return shown;
}

text::JsonOut toJson(const OccupancyResult& result)
{
    constexpr auto limits =
        std::to_array<std::string_view>({"nothing", "registers", "local_memory", "scalar_registers", "group_size"});
    const Occupancy& occupancy = result.occupancy;
    text::JsonOut json{{"target", result.target.name}, {"group_size", result.use.groupSize}};
    switch (result.target.vendor) {
    case Vendor::Amd: json["waves_per_simd"] = occupancy.resident; break;
    case Vendor::Nvidia:
        json.update({{"groups_per_sm", occupancy.groups}, {"warps_per_sm", occupancy.resident}});
        break;
    case Vendor::Intel: json["threads_per_core_at_most"] = occupancy.resident; break;
    }
    json.update({{"occupancy", occupancy.share()}, {"limited_by", nameAt(occupancy.limit, limits)}});
    return json;
}

} // namespace ks::kernels
