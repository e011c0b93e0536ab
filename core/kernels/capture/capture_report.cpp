#include "core/kernels/capture/capture_report.h"

#include "core/base/strings.h"
#include "core/kernels/capture/capture_timeline.h"
#include "core/kernels/capture/capture_warnings.h"
#include "core/kernels/capture/size_rule_text.h"
#include "core/kernels/capture/source_layout.h"
#include "core/kernels/capture/wall_time.h"
#include "core/kernels/launch/launch_rules.h"
#include "core/present/row_links.h"
#include "core/present/units.h"
#include "core/text/json_or_null.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

using SharedCapture = std::shared_ptr<const Capture>;

constexpr auto buildStepNames = std::to_array<std::string_view>({"build", "compile", "link", "binary"});

present::Cell totalCell(std::uint64_t totalNs, std::uint64_t timed)
{
    return timed > 0 ? present::durationCell(static_cast<double>(totalNs))
                     : present::Cell(Text::tr("not timed"), Severity::Warning).sortedBy(0);
}

present::Cell meanCell(std::uint64_t totalNs, std::uint64_t timed)
{
    return timed > 0 ? present::durationCell(static_cast<double>(totalNs) / static_cast<double>(timed))
                     : present::Cell();
}

double shareOf(std::uint64_t part, std::uint64_t whole)
{
    return static_cast<double>(part) / static_cast<double>(std::max<std::uint64_t>(whole, 1));
}

present::Cell savedCell(const LaunchKind& kind)
{
    if (!kind.file.empty()) {
        return kind.file.fileName().utf8();
    }
    return kind.notSaved ? present::Cell(Text::tr("not saved: %1", kind.notSaved->why), Severity::Warning)
                         : present::Cell(Text::tr("not chosen"), Severity::Note);
}

std::string optionsOfKind(const Capture& capture, const LaunchKind& kind)
{
    return kind.build ? optionsOf(capture.builds[*kind.build].record) : "";
}

/// Empty for a build without source.
Path sourceOfBuild(const Capture& capture, const CapturedBuild& build)
{
    return build.record.units.empty() ? Path() : capture.folder / sourceFileOf(build);
}

Path sourceOfKind(const Capture& capture, const LaunchKind& kind)
{
    return kind.build ? sourceOfBuild(capture, capture.builds[*kind.build]) : Path();
}

std::vector<std::size_t> kindsByCost(const Capture& capture)
{
    std::vector<std::size_t> order;
    for (std::size_t index = 0; index < capture.kinds.size(); ++index) {
        if (capture.kinds[index].launches > 0) {
            order.push_back(index);
        }
    }
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return capture.kinds[index].totalNs; });
    return order;
}

Text noLaunchText(const Capture& capture)
{
    return capture.range ? Text::tr("No kernel ran in this range.") : Text::tr("The program launched no kernel.");
}

present::Table rankedKernelTable(const SharedCapture& all)
{
    return present::TableOf<KernelTotal>(
        capturedKernelTableName, Text::tr("Kernels"), present::partOfShared(all, all->kernels))
        .code(Text::tr("Kernel"), &KernelTotal::label)
        .findable()
        .number(Text::tr("Device time"), [](const KernelTotal& each) { return totalCell(each.totalNs, each.timed); })
        .cost()
        .number(Text::tr("Share"),
            [whole = all->deviceNs()](
                const KernelTotal& each) { return present::shareCell(shareOf(each.totalNs, whole)); })
        .summed()
        .number(Text::tr("Launches"), [](const KernelTotal& each) { return present::countCell(each.launches); })
        .summed()
        .number(Text::tr("Mean"), [](const KernelTotal& each) { return meanCell(each.totalNs, each.timed); })
        .link(
            Text::tr("Launch file"), [all](const KernelTotal& each) { return savedCell(all->kinds[each.leadingKind]); })
        .links([all](const KernelTotal& each, present::RowLinks& links) {
            linkKind(*all, all->kinds[each.leadingKind], links);
        })
        .build(noLaunchText(*all));
}

present::Table launchKindTable(const SharedCapture& all)
{
    const auto of = [all](const auto& cell) {
        return [all, cell](std::size_t index) -> present::Cell { return cell(all->kinds[index]); };
    };
    return present::TableOf<std::size_t>("launches", Text::tr("By options and sizes"), kindsByCost(*all))
        .code(Text::tr("Kernel"), of([](const LaunchKind& kind) { return kind.label; }))
        .number(Text::tr("Device time"), of([](const LaunchKind& kind) { return totalCell(kind.totalNs, kind.timed); }))
        .cost()
        .number(Text::tr("Launches"), of([](const LaunchKind& kind) { return present::countCell(kind.launches); }))
        .summed()
        .number(Text::tr("Mean"), of([](const LaunchKind& kind) { return meanCell(kind.totalNs, kind.timed); }))
        .words(Text::tr("Global"), of([](const LaunchKind& kind) { return sizeText(kind.global); }))
        .words(Text::tr("Local"), of([](const LaunchKind& kind) { return sizeText(kind.local); }))
        .link(Text::tr("Launch file"), of(savedCell))
        .code(Text::tr("Options"), of([all](const LaunchKind& kind) { return optionsOfKind(*all, kind); }))
        .links([all](std::size_t index, present::RowLinks& links) { linkKind(*all, all->kinds[index], links); })
        .build(noLaunchText(*all));
}

present::Table refusedLaunchTable(const SharedCapture& all)
{
    return present::TableOf<RefusedLaunches>(
        "refused", Text::tr("Refused launches"), present::partOfShared(all, all->refused))
        .code(Text::tr("Kernel"), &RefusedLaunches::kernel)
        .words(Text::tr("Global"), [](const RefusedLaunches& each) { return sizeText(each.global); })
        .words(Text::tr("Local"), [](const RefusedLaunches& each) { return sizeText(each.local); })
        .number(Text::tr("Status"),
            [](const RefusedLaunches& each) { return present::Cell(Text::of(each.status)).sortedBy(each.status); })
        .number(Text::tr("Launches"), [](const RefusedLaunches& each) { return present::countCell(each.count); })
        .summed()
        .sentence(Text::tr("Reason"), &RefusedLaunches::reason)
        .links([all](const RefusedLaunches& each, present::RowLinks& links) {
            if (each.build) {
                linkSource(*all, all->builds[*each.build], links);
            }
        })
        .build();
}

present::Cell buildOutcomeCell(const CapturedBuild& build)
{
    const std::array steps{Text::tr("built"), Text::tr("compiled"), Text::tr("linked"), Text::tr("from a binary")};
    if (!build.record.succeeded) {
        return {Text::tr("failed"), Severity::Error};
    }
    if (!build.record.overriddenBy.empty()) {
        return {Text::tr("overridden"), Severity::Success};
    }
    return build.repeats ? present::Cell(Text::tr("built again"), Severity::Warning)
                         : present::Cell(steps.at(static_cast<std::size_t>(build.record.step)));
}

present::Table capturedBuildTable(const SharedCapture& all)
{
    std::vector<std::size_t> shown;
    for (std::size_t index = 0; index < all->builds.size(); ++index) {
        if (all->touchesRange(all->builds[index])) {
            shown.push_back(index);
        }
    }
    return present::TableOf<std::size_t>("builds", Text::tr("Builds"), std::move(shown))
        .number(Text::of("#"), std::identity())
        .code(Text::tr("Program"), [all](std::size_t index) { return all->builds[index].name; })
        .words(Text::tr("Result"), [all](std::size_t index) { return buildOutcomeCell(all->builds[index]); })
        .number(Text::tr("Time"),
            [all](std::size_t index) {
                return present::durationCell(static_cast<double>(all->builds[index].record.durationNs));
            })
        .cost()
        .code(Text::tr("Options"), [all](std::size_t index) { return optionsOf(all->builds[index].record); })
        .links([all](std::size_t index, present::RowLinks& links) { linkSource(*all, all->builds[index], links); })
        .details([all](std::size_t index) { return buildFacts(*all, all->builds[index]); })
        .build(all->range ? Text::tr("Nothing was built in this range.") : Text::tr("The program built nothing."));
}

Text captureHeadline(const Capture& capture)
{
    if (capture.kernels.empty() && !loggedFrameworksOf(capture).empty()) {
        return Text::tr("Recorded the logs of %1", frameworksText(loggedFrameworksOf(capture)));
    }
    if (capture.kernels.empty()) {
        return capture.processes.empty() ? Text::tr("Nothing was recorded") : Text::tr("No kernel was launched");
    }
    const KernelTotal& hottest = capture.kernels.front();
    return Text::tr("%1 takes %2 of %3 on the device, in %4", hottest.label,
        present::percentText(shareOf(hottest.totalNs, capture.deviceNs())),
        present::durationText(static_cast<double>(capture.deviceNs())),
        Text::plural("%n launches", "%n launch", hottest.launches));
}

struct BuildTotals {
    std::uint64_t count = 0;
    std::uint64_t repeats = 0;
    double totalNs = 0;
    double lostNs = 0;
};

BuildTotals buildTotalsOf(const Capture& capture)
{
    BuildTotals totals;
    for (const CapturedBuild& build : capture.builds) {
        if (!capture.touchesRange(build)) {
            continue;
        }
        ++totals.count;
        totals.totalNs += static_cast<double>(build.record.durationNs);
        if (build.repeats) {
            ++totals.repeats;
            totals.lostNs += static_cast<double>(build.record.durationNs);
        }
    }
    return totals;
}

present::Cell buildsCell(const BuildTotals& builds)
{
    const Text all = Text::tr("%1, taking %2", present::countText(builds.count), present::durationText(builds.totalNs));
    if (builds.repeats == 0) {
        return all;
    }
    return {Text::tr("%1; built again: %2, losing %3", all, builds.repeats, present::durationText(builds.lostNs)),
        Severity::Warning};
}

} // namespace

bool hasOnlyLogs(const Capture& capture)
{
    return !capture.manifest.frameworks.empty() && capture.builds.empty() && capture.launches.empty();
}

Frameworks loggedFrameworksOf(const Capture& capture)
{
    Frameworks logged = capture.manifest.frameworks;
    std::erase_if(logged, [&](Framework each) { return loggedBytesOf(each, capture.folder) == 0; });
    return logged;
}

void linkSource(const Capture& capture, const CapturedBuild& build, present::RowLinks& links)
{
    if (const Path source = sourceOfBuild(capture, build); !source.empty()) {
        links.file = {source};
    }
}

void linkKind(const Capture& capture, const LaunchKind& kind, present::RowLinks& links)
{
    if (!kind.file.empty()) {
        links.file = {kind.file};
    } else if (kind.build) {
        linkSource(capture, capture.builds[*kind.build], links);
    }
}

present::Facts buildFacts(const Capture& capture, const CapturedBuild& build)
{
    const runtime::ProcessStarted& process = capture.processes[build.process];
    present::Facts facts{{Text::tr("Result"), buildOutcomeCell(build)},
        {Text::tr("Process"), Text::tr("%1 (%2)", process.program, process.process)}};
    present::addIfKnown(facts, Text::tr("Kernels"), joined(build.record.kernels, ", "));
    present::addIfKnown(facts, Text::tr("Options"), optionsOf(build.record));
    present::addIfKnown(facts, Text::tr("Device"), build.record.device);
    present::addIfKnown(facts, Text::tr("File"), sourceFileOf(build).utf8());
    present::addIfKnown(facts, Text::tr("Override"), build.record.overriddenBy);
    present::addIfKnown(facts, Text::tr("Build log"), build.record.log);
    return facts;
}

present::Report reportWithoutTimeline(const SharedCapture& capture)
{
    const CaptureManifest& manifest = capture->manifest;
    present::Report report{captureHeadline(*capture),
        capture->kernels.empty() && loggedFrameworksOf(*capture).empty() ? Severity::Warning : Severity::None};
    if (capture->range) {
        report.headline = present::withinRange(report.headline, *capture->range);
    }
    const BuildTotals builds = buildTotalsOf(*capture);
    report.figures = {{present::durationCell(static_cast<double>(capture->deviceNs())), Text::tr("on the device")},
        {present::countCell(capture->launches.size()), Text::plural("launches", "launch", capture->launches.size())},
        {present::countCell(capture->kernels.size()), Text::plural("kernels", "kernel", capture->kernels.size())}};
    if (builds.count > 0) {
        report.figures.push_back(
            {present::durationCell(builds.totalNs), Text::plural("in %n builds", "in %n build", builds.count)});
    }
    if (hasOnlyLogs(*capture)) {
        report.figures.clear();
    }
    report.evidence = present::Evidence::Recorded;
    constexpr std::size_t longestCommand = 200;
    const std::string command = joined(manifest.command, " ");
    report.facts.push_back({Text::tr("Program"), abridged(command, longestCommand)});
    if (manifest.end) {
        report.facts.push_back({Text::tr("Ended with"),
            {os::endText(*manifest.end), manifest.end->status == 0 ? Severity::None : Severity::Warning}});
    }
    for (const Framework framework : manifest.frameworks) {
        report.facts.push_back({Text::tr("Log of %1", nameAt(framework, frameworkNames)),
            present::bytesCell(loggedBytesOf(framework, capture->folder))});
    }
    if (const auto& swap = manifest.loaderSwap; swap && !swap->replacement.empty()) {
        report.facts.push_back({Text::tr("OpenCL loader"),
            Text::tr("%1, in place of %2, which has no layers", swap->replacement, swap->own)});
    }
    if (!capture->builds.empty()) {
        const std::string count = present::countText(capture->launches.size());
        const Text launches = capture->range
            ? Text::tr("%1 that touch the range, each counted whole", count)
            : Text::tr("%1, of which saved: %2", count, present::countText(capture->saved.size()));
        report.facts.push_back({Text::tr("Builds"), buildsCell(builds)});
        if (const Problems failed = failedBuildsOf(*capture); !failed.empty()) {
            const SourceLocation& where = failed.front().location;
            report.facts.push_back({Text::tr("Failed build"),
                {located({.path = where.path.fileName(), .line = where.line, .column = where.column},
                     failed.front().message),
                    Severity::Error}});
        }
        report.facts.push_back({Text::tr("Launches"),
            capture->refusedLaunches > 0 && !capture->range
                ? Text::tr("%1; refused by the driver: %2", launches, capture->refusedLaunches)
                : launches});
    }
    present::addIfKnown(report.facts, Text::tr("Overrides"),
        joined(manifest.settings.overrides, ", ",
            [](const runtime::LiveOverride& each) { return Path(each.file).fileName().utf8(); }));
    report.tables = {rankedKernelTable(capture), launchKindTable(capture), capturedBuildTable(capture)};
    if (!capture->refused.empty()) {
        report.tables.insert(report.tables.begin() + 1, refusedLaunchTable(capture));
    }
    for (const runtime::SizeRule& rule : manifest.settings.sizeRules) {
        report.facts.push_back({Text::tr("New sizes"), ruleText(rule)});
    }
    if (!hasOnlyLogs(*capture)) {
        addWallTime(report, *capture);
    }
    report.problems = capture->problems;
    return report;
}

present::Report report(const SharedCapture& capture)
{
    present::Report whole = reportWithoutTimeline(capture);
    whole.timeline = std::make_shared<const present::Timeline>(timelineOf(capture));
    return whole;
}

text::JsonOut toJson(const Capture& capture)
{
    text::JsonOut json{{"command", capture.manifest.command},
        {"status", capture.manifest.end ? text::JsonOut(capture.manifest.end->status) : text::JsonOut()},
        {"processes", capture.processes.size()}, {"device_ns", capture.deviceNs()},
        {"refused_launches", capture.refusedLaunches}};
    for (const char* key : {"kernels", "launches", "refused", "builds", "problems"}) {
        json[key] = text::JsonOut::array();
    }
    for (const KernelTotal& kernel : capture.kernels) {
        json["kernels"].push_back({{"name", kernel.name}, {"count", kernel.launches}, {"timed", kernel.timed},
            {"total_ns", kernel.totalNs}, {"file", text::textOrNull(capture.kinds[kernel.leadingKind].file.utf8())},
            {"source", text::textOrNull(sourceOfKind(capture, capture.kinds[kernel.leadingKind]).utf8())}});
    }
    for (const std::size_t index : kindsByCost(capture)) {
        const LaunchKind& kind = capture.kinds[index];
        json["launches"].push_back({{"kernel", kind.kernel}, {"options", optionsOfKind(capture, kind)},
            {"global", kind.global}, {"local", kind.local.empty() ? text::JsonOut() : text::JsonOut(kind.local)},
            {"count", kind.launches}, {"total_ns", kind.totalNs}, {"file", text::textOrNull(kind.file.utf8())},
            {"source", text::textOrNull(sourceOfKind(capture, kind).utf8())},
            {"not_saved", kind.notSaved ? text::JsonOut(kind.notSaved->why.english()) : text::JsonOut()}});
    }
    for (const RefusedLaunches& each : capture.refused) {
        json["refused"].push_back({{"kernel", each.kernel}, {"global", each.global},
            {"local", each.local.empty() ? text::JsonOut() : text::JsonOut(each.local)}, {"status", each.status},
            {"count", each.count}, {"reason", each.reason.english()}});
    }
    for (const CapturedBuild& build : capture.builds) {
        if (!capture.touchesRange(build)) {
            continue;
        }
        const runtime::ProgramBuilt& record = build.record;
        json["builds"].push_back({{"name", build.name}, {"step", nameAt(record.step, buildStepNames)},
            {"kernels", record.kernels}, {"options", optionsOf(record)}, {"device", record.device},
            {"time_ns", record.durationNs}, {"succeeded", record.succeeded}, {"repeated", build.repeats},
            {"source", text::textOrNull(sourceOfBuild(capture, build).utf8())},
            {"override", text::textOrNull(record.overriddenBy)}, {"log", record.log}});
    }
    json.update(wallTimeJson(capture));
    json["logs"] = text::JsonOut::array();
    for (const Framework framework : capture.manifest.frameworks) {
        json["logs"].push_back(
            {{"framework", nameAt(framework, frameworkKeys)}, {"bytes", loggedBytesOf(framework, capture.folder)}});
    }
    for (const Problem& problem : capture.problems) {
        json["problems"].push_back(
            {{"path", text::textOrNull(problem.location.path.utf8())}, {"message", problem.message.english()}});
    }
    return json;
}

} // namespace ks::kernels
