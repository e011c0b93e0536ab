#include "core/kernels/capture/capture_timeline.h"

#include "core/kernels/capture/capture_report.h"
#include "core/kernels/launch/launch_rules.h"
#include "core/present/row_links.h"
#include "core/present/units.h"
#include "core/text/text_codec.h"

namespace ks::kernels {
namespace {

constexpr std::size_t namedLanes = 8;

constexpr std::size_t transferLane = namedLanes + 2;
constexpr std::size_t waitLane = namedLanes + 3;

/// The spans of one process: its builds, each named lane, all other launches, its transfers and its waits.
using ProcessSpans = std::array<std::vector<present::Span>, waitLane + 1>;

std::string laneName(const Capture& capture, std::size_t lane)
{
    if (lane == 0) {
        return text::translated(Text::tr("builds"));
    }
    if (lane >= transferLane) {
        return text::translated(lane == transferLane ? Text::tr("transfers") : Text::tr("host waits"));
    }
    return lane <= namedLanes ? capture.kernels[lane - 1].label : text::translated(Text::tr("other kernels"));
}

present::Facts launchFacts(const Capture& capture, const CapturedLaunch& launch)
{
    const LaunchKind& kind = capture.kinds[launch.kind];
    present::Facts facts{{Text::tr("Global"), sizeText(kind.global)}};
    present::addIfKnown(facts, Text::tr("Local"), sizeText(kind.local));
    present::addIfKnown(facts, Text::tr("Options"), kind.build ? optionsOf(capture.builds[*kind.build].record) : "");
    if (launch.state != CapturedLaunch::State::Timed) {
        facts.push_back({Text::tr("Device time"), {Text::tr("not timed"), Severity::Warning}});
    }
    return facts;
}

} // namespace

// The names are those of the kernels by rank, then of the kinds of transfer, the calls that wait, and the builds. A
// span's item is its index among those of its kind.
present::Timeline timelineOf(const std::shared_ptr<const Capture>& capture)
{
    present::Timeline timeline{.title = Text::tr("Timeline"),
        .whenEmpty = Text::tr("Builds, launches, transfers and waits are drawn here."),
        .origin = Text::tr("Time since the first OpenCL call"),
        .table = capturedKernelTableName};
    std::map<std::string_view, std::uint32_t> ranks;
    for (const KernelTotal& kernel : capture->kernels) {
        ranks.emplace(kernel.label, timeline.names.size());
        timeline.names.push_back(kernel.label);
    }
    std::vector<std::uint32_t> rankOfKind;
    std::ranges::transform(
        capture->kinds, std::back_inserter(rankOfKind), [&](const LaunchKind& kind) { return ranks[kind.label]; });

    const auto since = [&](std::uint64_t time) { return time - std::min(time, capture->originNs()); };
    std::map<std::size_t, ProcessSpans> spans;
    for (std::uint32_t item = 0; const CapturedLaunch& launch : capture->launches) {
        const std::uint32_t rank = rankOfKind[launch.kind];
        spans[launch.process]
            .at(1 + std::min<std::size_t>(rank, namedLanes))
            .push_back(
                {.startNs = since(launch.startNs), .durationNs = launch.durationNs, .name = rank, .item = item++});
    }
    const auto firstTransfer = static_cast<std::uint32_t>(timeline.names.size());
    timeline.names.insert(timeline.names.end(), runtime::transferKindNames.begin(), runtime::transferKindNames.end());
    for (std::uint32_t item = 0; const auto& transfer : capture->transfers) {
        spans[transfer.process][transferLane].push_back({.startNs = since(transfer.startNs),
            .durationNs = transfer.durationNs,
            .name = firstTransfer + static_cast<std::uint32_t>(transfer.kind),
            .item = item++});
    }
    const auto firstWait = static_cast<std::uint32_t>(timeline.names.size());
    timeline.names.insert(timeline.names.end(), runtime::waitCallNames.begin(), runtime::waitCallNames.end());
    for (const auto& wait : capture->waits) {
        spans[wait.process][waitLane].push_back({.startNs = since(wait.startNs),
            .durationNs = wait.durationNs,
            .name = firstWait + static_cast<std::uint32_t>(wait.call)});
    }
    const std::size_t firstBuild = timeline.names.size();
    for (std::uint32_t item = 0; const CapturedBuild& build : capture->builds) {
        if (capture->touchesRange(build)) {
            spans[build.process].front().push_back({.startNs = since(build.record.startNs),
                .durationNs = build.record.durationNs,
                .name = static_cast<std::uint32_t>(timeline.names.size()),
                .item = item});
            timeline.names.push_back(text::translated(Text::tr("Build of %1", build.name)));
        }
        ++item;
    }
    for (auto& [index, lanes] : spans) {
        const runtime::ProcessStarted& process = capture->processes[index];
        const std::string group =
            text::translated(Text::tr("%1 (%2)", Path(process.program).fileName(), process.process));
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            if (!lanes.at(lane).empty()) {
                timeline.lanes.push_back(present::makeLane(group, laneName(*capture, lane), std::move(lanes.at(lane))));
            }
        }
    }
    timeline.details = [=](const present::Span& span) -> present::Facts {
        if (span.name < firstTransfer) {
            return launchFacts(*capture, capture->launches[span.item]);
        }
        if (span.name < firstWait) {
            return {{Text::tr("Bytes"), present::bytesCell(capture->transfers[span.item].bytes)}};
        }
        return span.name < firstBuild ? present::Facts() : buildFacts(*capture, capture->builds[span.item]);
    };
    timeline.link = [=](const present::Span& span, present::RowLinks& links) {
        if (span.name < firstTransfer) {
            linkKind(*capture, capture->kinds[capture->launches[span.item].kind], links);
        } else if (span.name >= firstBuild) {
            linkSource(*capture, capture->builds[span.item], links);
        }
    };
    return timeline;
}

} // namespace ks::kernels
