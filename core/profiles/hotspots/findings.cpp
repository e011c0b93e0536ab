#include "core/profiles/hotspots/findings.h"

#include "core/present/units.h"
#include <algorithm>

namespace ks::profiles {

namespace {

/// Below these shares, a part of the time is not worth a finding.
constexpr double notableWaiting = 0.2;
constexpr double notableConversions = 0.05;
constexpr double notableLag = 0.05;

double quickestNs(const Hotspots& hotspots)
{
    double leastNs = hotspots.processes[*hotspots.slowest].ownNs();
    for (const ProcessHotspots& each : hotspots.processes) {
        if (each.time) {
            leastNs = std::min(leastNs, each.ownNs());
        }
    }
    return leastNs;
}

void addWaiting(const TimeSplit& split, std::vector<Finding>& findings)
{
    const double whole = std::max(split.wholeNs(), 1.0);
    if (const double share = split.idleNs / whole; share >= notableWaiting) {
        findings.push_back({.kind = Finding::Kind::Idle,
            .message =
                Text::tr("The device is idle %1 of the time. The timeline shows what the host does meanwhile; larger "
                         "batches or a graph give the device more work for each call.",
                    present::percentText(share)),
            .share = share});
    }
    if (const double share = split.exposedNs / whole; share >= notableWaiting) {
        findings.push_back({.kind = Finding::Kind::Communication,
            .message =
                Text::tr("Communication with no computing beside it takes %1 of the time. That includes waiting for "
                         "slower ranks.",
                    present::percentText(share)),
            .share = share});
    }
}

void addKernelFindings(const Hotspots& hotspots, std::vector<Finding>& findings)
{
    const double total = std::max(totalNsOf(hotspots.rows), 1.0);
    HotspotRows onAiCpu;
    double conversionNs = 0;
    for (const HotspotRow& row : hotspots.rows) {
        if (row.implementation == "AI_CPU") {
            onAiCpu.push_back(row);
        }
        if (isConversion(row.name)) {
            conversionNs += row.timeNs;
        }
    }
    if (conversionNs / total >= notableConversions) {
        findings.push_back({.kind = Finding::Kind::Conversions,
            .message =
                Text::tr("TransData and Cast, which only change a format or a type, take %1: %2 of the kernels' time.",
                    present::durationText(conversionNs), present::percentText(conversionNs / total)),
            .share = conversionNs / total});
    }
    for (const HotspotRow& row : merged(onAiCpu, RowKey::Name)) {
        const Text what = row.dtypes.empty() ? Text::of(row.name) : Text::tr("%1 of %2", row.name, row.dtypes);
        findings.push_back({.kind = Finding::Kind::AiCpu,
            .message =
                Text::plural("%1 runs on the AI CPU, %n times for %2. Often the AI Core has no kernel for that type.",
                    "%1 runs on the AI CPU, once for %2. Often the AI Core has no kernel for that type.", row.count,
                    what, present::durationText(row.timeNs)),
            .name = row.name,
            .share = row.timeNs / total});
    }
}

} // namespace

Text slowestText(const Hotspots& hotspots)
{
    const ProcessHotspots& slowest = hotspots.processes[*hotspots.slowest];
    const ProcessHotspots* busiest = &slowest;
    for (const ProcessHotspots& each : hotspots.processes) {
        const TimeSplit step = each.typicalStep();
        // Two runs of one model differ by a few tenths of a percent.
        if (step.computingNs > 1.01 * busiest->typicalStep().computingNs) {
            busiest = &each;
        }
    }
    Text text = Text::tr("The slowest is %1: it spends %2 outside communication, and the quickest %3.", slowest.label,
        present::durationText(slowest.ownNs()), present::durationText(quickestNs(hotspots)));
    if (busiest == &slowest) {
        return text;
    }
    return present::sentences({text,
        Text::tr("Computing alone takes longest on %1: %2.", busiest->label,
            present::durationText(busiest->typicalStep().computingNs))});
}

std::vector<Finding> findingsIn(const Hotspots& hotspots)
{
    std::vector<Finding> findings;
    if (const auto split = hotspots.split()) {
        addWaiting(*split, findings);
        std::ranges::stable_sort(findings, std::greater(), &Finding::share);
    }
    if (hotspots.slowest && hotspots.processes[*hotspots.slowest].ownNs() > (1 + notableLag) * quickestNs(hotspots)) {
        findings.push_back({Finding::Kind::SlowestRank, slowestText(hotspots)});
    }
    addKernelFindings(hotspots, findings);

    std::uint64_t absurd = 0;
    for (const ProcessHotspots& each : hotspots.processes) {
        absurd += each.process->absurdCounters;
    }
    if (absurd > 0) {
        findings.push_back({Finding::Kind::Counters,
            Text::plural(
                "For %n kernels a core's time is over twice the duration, so their pipe ratios cannot be trusted.",
                "For %n kernel a core's time is over twice the duration, so its pipe ratios cannot be trusted.",
                absurd)});
    }
    return findings;
}

} // namespace ks::profiles
