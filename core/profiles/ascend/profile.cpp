#include "core/profiles/ascend/profile.h"

#include "core/base/strings.h"
#include <algorithm>

namespace ks::profiles {

bool ProfiledProcess::hasShapes() const
{
    return std::ranges::any_of(signatures, [](const Signature& each) { return each.inputs.types != 0; });
}

std::optional<std::pair<Nanoseconds, Nanoseconds>> ProfiledProcess::extent() const
{
    std::optional<std::pair<Nanoseconds, Nanoseconds>> whole;
    const auto include = [&](Nanoseconds start, Nanoseconds end) {
        whole = whole ? std::pair(std::min(whole->first, start), std::max(whole->second, end)) : std::pair(start, end);
    };
    if (hasTimes()) {
        for (const Kernel& kernel : kernels) {
            include(kernel.start, kernel.end());
        }
    }
    for (const HostEvent& event : events) {
        include(event.start, event.end());
    }
    for (const Step& step : steps) {
        include(step.start, step.end);
    }
    return whole;
}

bool Profile::hasHostCalls() const
{
    return std::ranges::any_of(
        processes, [](const ProcessPtr& each) { return each->hostCalls != HostCalls::NotRecorded; });
}

Text Profile::labelOf(std::size_t process) const
{
    const ProfiledProcess& own = *processes[process];
    // Processes are sorted by rank, so one with the same rank is a neighbour.
    const bool sharesRank = (process > 0 && processes[process - 1]->rank == own.rank)
        || (process + 1 < processes.size() && processes[process + 1]->rank == own.rank);
    if (own.rank && !sharesRank) {
        return Text::tr("rank %1", *own.rank);
    }
    const bool sharesOrigin =
        std::ranges::count_if(processes, [&](const ProcessPtr& each) { return each->origin == own.origin; }) > 1;
    if (sharesOrigin && !own.kernels.empty() && own.kernels.front().device != 0) {
        return Text::tr("device %1", own.names[own.kernels.front().device]);
    }
    const auto hasSameName = [&](const ProcessPtr& each) { return each->origin.fileName() == own.origin.fileName(); };
    const Path name = std::ranges::count_if(processes, hasSameName) > 1
        ? own.origin.parent().fileName() / own.origin.fileName()
        : own.origin.fileName();
    return own.rank ? Text::tr("rank %1, %2", *own.rank, name) : Text::of(name);
}

void append(Profile& profile, Profile more)
{
    std::ranges::move(more.processes, std::back_inserter(profile.processes));
    std::ranges::move(more.problems, std::back_inserter(profile.problems));
    profile.isPartial = profile.isPartial || more.isPartial;
    std::ranges::stable_sort(
        profile.processes, {}, [](const ProcessPtr& each) { return std::tie(each->rank, each->pid, each->origin); });
    std::optional<Nanoseconds> earliest;
    for (const ProcessPtr& process : profile.processes) {
        if (const auto extent = process->extent()) {
            earliest = std::min(extent->first, earliest.value_or(extent->first));
        }
    }
    profile.origin = earliest.value_or(0);
}

CallRole roleOfCall(std::string_view name)
{
    if (name.starts_with("aclnn") && !name.ends_with("Tiling")) {
        return name.ends_with(phaseOneSuffix) ? CallRole::PhaseOne : CallRole::PhaseTwo;
    }
    if (name.starts_with("aclopCompileAndExecute") || name.starts_with("aclopExecute")) {
        return CallRole::Aclop;
    }
    if (name == "opCompile") {
        return CallRole::OpCompile;
    }
    return name == "launch" ? CallRole::Launch : CallRole::Other;
}

std::array<std::string, 2> phaseTwoNames(std::string_view phaseOne)
{
    phaseOne.remove_suffix(phaseOneSuffix.size());
    return {std::string(phaseOne), "aclnnInplace" + std::string(after(phaseOne, "aclnn").value_or(""))};
}

bool isConversion(std::string_view type)
{
    return type == "TransData" || type == "Cast";
}

} // namespace ks::profiles
