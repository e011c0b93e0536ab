#include "core/kernels/launch/group_rules.h"

#include "core/kernels/launch/launch_rules.h"
#include "core/runtime/protocol/build_options.h"

#include <algorithm>

namespace ks::kernels {
namespace {

std::uint64_t largestOnAxis(const GroupLimits& limits, std::size_t axis)
{
    return axis < limits.largestSizes.size() ? limits.largestSizes[axis] : limits.largest;
}

/// The largest legal sizes that are no larger than those asked for.
runtime::WorkSize nearestLegalGroup(
    const runtime::WorkSize& global, const runtime::WorkSize& local, const GroupLimits& limits)
{
    runtime::WorkSize legal;
    std::uint64_t room = limits.largest;
    for (std::size_t axis = 0; axis < local.size(); ++axis) {
        std::uint64_t size = std::min({local[axis], largestOnAxis(limits, axis), room});
        while (size > 1 && !limits.nonUniform && global[axis] % size != 0) {
            --size;
        }
        legal.push_back(std::max<std::uint64_t>(size, 1));
        room /= legal.back();
    }
    return legal;
}

std::optional<Text> brokenSizeRule(const runtime::WorkSize& local, const GroupLimits& limits)
{
    long double items = 1;
    bool pastAnAxis = false;
    for (std::size_t axis = 0; axis < local.size(); ++axis) {
        items *= local[axis];
        pastAnAxis = pastAnAxis || local[axis] > largestOnAxis(limits, axis);
    }
    if (items > limits.largest) {
        return Text::tr(
            "the local size %1 has more than the %2 work-items that the driver reports as this kernel's limit",
            sizeText(local), limits.largest);
    }
    if (pastAnAxis) {
        return Text::tr(
            "the local size %1 is past the device's limits of %2", sizeText(local), sizeText(limits.largestSizes));
    }
    return std::nullopt;
}

std::optional<Text> brokenDivisionRule(const runtime::WorkSize& global, const runtime::WorkSize& local)
{
    for (std::size_t axis = 0; axis < local.size(); ++axis) {
        if (global[axis] % local[axis] != 0) {
            return Text::tr("the local size %1 does not divide the global size %2 in dimension %3", local[axis],
                global[axis], axis);
        }
    }
    return std::nullopt;
}

} // namespace

bool asksForNonUniformGroups(std::string_view options)
{
    bool asks = false;
    for (const std::string& word : runtime::optionWords(options)) {
        if (word == "-cl-uniform-work-group-size") {
            return false;
        }
        const bool laterLanguage = word.starts_with("-cl-std=") && !word.starts_with("-cl-std=CL1.");
        asks = asks || laterLanguage || word == "-cl-arm-non-uniform-work-group-size";
    }
    return asks;
}

std::optional<Text> brokenRequiredSize(const runtime::WorkSize& local, const runtime::WorkSize& required)
{
    if (required.empty()) {
        return std::nullopt;
    }
    if (local.empty()) {
        return Text::tr("the kernel requires the work-group size %1, but the launch has none", sizeText(required));
    }
    runtime::WorkSize padded = local;
    padded.resize(3, 1);
    if (padded == required) {
        return std::nullopt;
    }
    return Text::tr(
        "the kernel requires the work-group size %1, but the launch has %2", sizeText(required), sizeText(local));
}

std::optional<Text> brokenLocalMemoryRule(std::uint64_t neededBytes, std::uint64_t deviceBytes)
{
    if (neededBytes <= deviceBytes) {
        return std::nullopt;
    }
    return Text::tr("the kernel needs %1 bytes of local memory, but the device has %2", neededBytes, deviceBytes);
}

std::optional<Text> brokenGroupRules(
    const runtime::WorkSize& global, const runtime::WorkSize& local, const GroupLimits& limits)
{
    if (auto required = brokenRequiredSize(local, limits.required)) {
        return required;
    }
    if (local.size() != global.size()) {
        return std::nullopt;
    }
    if (std::ranges::count(local, 0) > 0) {
        return Text::tr("the local size %1 has a 0", sizeText(local));
    }
    std::optional<Text> broken = brokenSizeRule(local, limits);
    if (const auto division = brokenDivisionRule(global, local); division && !limits.nonUniform) {
        broken = broken ? Text::tr("%1, and %2", *broken, *division) : *division;
    }
    if (!broken || !limits.required.empty()) {
        return broken;
    }
    return Text::tr(
        "%1; the nearest legal local size is %2", *broken, sizeText(nearestLegalGroup(global, local, limits)));
}

} // namespace ks::kernels
