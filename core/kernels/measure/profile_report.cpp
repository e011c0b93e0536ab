#include "core/kernels/measure/profile_report.h"

#include "core/kernels/device/device_model.h"
#include "core/kernels/launch/plan_report.h"
#include "core/kernels/measure/kernel_memory.h"
#include "core/kernels/measure/profile_plots.h"
#include "core/kernels/measure/roofline.h"
#include "core/present/row_links.h"
#include "core/present/units.h"

namespace ks::kernels {
namespace {

Text stopText(const Profile& profile)
{
    const std::string count = present::countText(profile.samplesNs.size());
    switch (profile.stop) {
    case StopReason::Precision: return Text::tr("%1, until the interval was within 2%", count);
    case StopReason::Budget: return Text::tr("%1, until the budget ran out; the machine may be busy", count);
    case StopReason::Count: break;
    }
    return Text::tr("%1, as asked", count);
}

Text cachesText(const Profile& profile)
{
    return profile.caches == runtime::Caches::Hot ? Text::tr("hot caches") : Text::tr("cold caches");
}

Text intervalText(const ConfidenceInterval& interval)
{
    return Text::tr("%1 to %2", present::durationText(interval.low), present::durationText(interval.high));
}

Text resourceText(const KernelResources& resources, const runtime::DeviceModel& device)
{
    if (!tellsKernelMemory(device)) {
        return Text::tr("groups of up to %1, best a multiple of %2; this driver does not tell the memory",
            resources.largestGroup, resources.groupMultiple);
    }
    const Text text = Text::tr("%1 local and %2 private memory; groups of up to %3, best a multiple of %4",
        present::bytesText(resources.localBytes), present::bytesText(resources.privateBytes), resources.largestGroup,
        resources.groupMultiple);
    return resources.registers ? Text::tr("%1 registers; %2", *resources.registers, text) : text;
}

void addRates(present::Facts& facts, const Workload& work, double medianNs)
{
    const std::string operations = present::rateText(static_cast<double>(work.operations) / medianNs * 1e9, "FLOP/s");
    const std::string bytes = present::rateText(static_cast<double>(work.bytes) / medianNs * 1e9, "B/s");
    facts.push_back({Text::tr("Rate"),
        work.bytesGiven ? Text::tr("%1 and %2, by the launch's counts", operations, bytes)
                        : Text::tr("%1 by the launch's count; %2 by its buffers' sizes", operations, bytes)});
}

void addRates(present::Facts& facts, const CountedWork& work, double medianNs)
{
    const auto rate = [&](std::uint64_t count, const char* unit) {
        return present::rateText(static_cast<double>(count) / medianNs * 1e9, unit);
    };
    facts.push_back({Text::tr("Rate"),
        Text::tr("%1, and %2 asked for, by simulated counts", rate(work.operations, "FLOP/s"),
            rate(work.askedBytes, "B/s"))});
}

void addProfileCautions(present::Facts& facts, const Profile& profile, const ConfidenceInterval& interval)
{
    const auto caution = [&](const Text& text) { facts.push_back({Text::tr("Caution"), {text, Severity::Warning}}); };
    addCautions(facts, profile.cautions);
    if (profile.samplesNs.size() < 8) {
        caution(Text::tr("under 8 samples, the interval is only their range"));
    }
    constexpr double shortKernelNs = 20'000;
    if (interval.median < shortKernelNs) {
        caution(Text::tr("under 20 µs, launch overhead is much of the time"));
    }
}

std::vector<present::KeyFigure> profileFigures(const Profile& profile, const ConfidenceInterval& interval)
{
    std::vector<present::KeyFigure> figures{{present::durationCell(interval.median), Text::tr("median")},
        {"±" + present::percentText(interval.precision()), Text::tr("its interval")},
        {present::countCell(profile.samplesNs.size()), Text::tr("samples")}};
    if (profile.workload && profile.workload->operations > 0 && interval.median > 0) {
        figures.push_back(
            {present::rateText(static_cast<double>(profile.workload->operations) / interval.median * 1e9, "FLOP/s"),
                Text::tr("by the launch's count")});
    }
    return figures;
}

present::Facts originOf(const Profile& profile)
{
    present::Facts facts{{Text::tr("Device"), nameWithBoard(profile.device)},
        {Text::tr("Driver"), profile.device.driver}, {Text::tr("Source digest"), profile.sourceDigest}};
    present::addIfKnown(facts, Text::tr("Options"), profile.options);
    present::addIfKnown(facts, Text::tr("Taken"), present::localTimeText(profile.taken));
    return facts;
}

present::Cell outputCell(const Profile& profile)
{
    if (profile.overran || profile.verified == false) {
        return {Text::tr("wrong"), Severity::Error};
    }
    return profile.verified ? Text::tr("as expected") : Text::tr("nothing expected");
}

} // namespace

present::Report profileReport(const Profile& profile)
{
    const ConfidenceInterval interval = medianIntervalOf(profile.samplesNs);
    present::Report report{Text::tr("Median %1 (%2)", present::durationText(interval.median), intervalText(interval)),
        profile.verified ? Severity::Success : Severity::None};
    report.plots = plotsOf(profile);
    report.timeline = std::make_shared<const present::Timeline>(timelineOf(profile));
    report.figures = profileFigures(profile, interval);

    present::Facts& facts = report.facts;
    if (const auto roofline = rooflineOf(profile)) {
        facts.push_back({Text::tr("Roofline"), boundText(profile, *roofline)});
    } else if (!profile.whyUncounted.empty()) {
        facts.push_back({Text::tr("Roofline"), Text::tr("none: %1", profile.whyUncounted)});
    }
    facts.push_back({Text::tr("Kernel"), Text::tr("%1: %2", profile.kernel, sizesText(profile.global, profile.local))});
    facts.push_back({Text::tr("Device"), nameWithBoard(profile.device)});
    if (profile.overran || profile.verified == false) {
        report.severity = Severity::Error;
        report.headline = profile.overran ? Text::tr("%1, but it wrote outside a buffer", report.headline)
                                          : Text::tr("%1, but the output is wrong", report.headline);
    } else {
        facts.push_back({Text::tr("Output"), outputCell(profile)});
    }
    facts.push_back({Text::tr("Samples"), present::clauses({stopText(profile), cachesText(profile)})});
    facts.push_back({Text::tr("Set-up"),
        Text::tr("build %1, first launch %2", present::durationText(static_cast<double>(profile.buildNs)),
            present::durationText(static_cast<double>(profile.firstLaunchNs)))});
    if (profile.workload && interval.median > 0) {
        addRates(facts, *profile.workload, interval.median);
    } else if (profile.counted && interval.median > 0) {
        addRates(facts, *profile.counted, interval.median);
    }
    addProfileCautions(facts, profile, interval);

    present::Facts more{{Text::tr("Range"),
        Text::tr("%1 to %2", present::durationText(interval.minimum), present::durationText(interval.maximum))}};
    if (profile.hostNs > 0) {
        more.push_back(
            {Text::tr("Median by the host's clock"), present::durationText(static_cast<double>(profile.hostNs))});
    }
    for (const KernelResources& resources : profile.resources) {
        more.push_back({Text::tr("Resources of %1", resources.kernel), resourceText(resources, profile.device)});
    }
    std::ranges::move(originOf(profile), std::back_inserter(more));
    report.tables.push_back(present::TableOf<present::Fact>("details", Text::tr("Details"), std::move(more))
            .words(Text::tr("Property"), &present::Fact::label)
            .sentence(Text::tr("Value"), &present::Fact::value)
            .build());
    report.tables.push_back(present::TableOf<std::uint64_t>("samples", Text::tr("Samples"), profile.samplesNs)
            .position()
            .number(Text::tr("Time"), [](std::uint64_t ns) { return present::durationCell(static_cast<double>(ns)); })
            .cost()
            .build());
    return report;
}

present::Report historyReport(const std::string& kernel, std::vector<PastProfile> history)
{
    present::Report report{Text::plural("%n profiles of %1", "%n profile of %1", history.size(), kernel)};
    report.plots = {historyPlot(history)};
    if (history.size() > 1) {
        report.facts = {
            {Text::tr("Caution"), Text::tr("profiles from different times are no fair test of a small difference")}};
    }
    report.tables.push_back(present::TableOf<PastProfile>("history", Text::tr("History"), std::move(history))
            .position()
            .words(
                Text::tr("Taken"), [](const PastProfile& past) { return present::localTimeText(past.profile.taken); })
            .number(Text::tr("Median"),
                [](const PastProfile& past) {
                    return present::durationCell(medianIntervalOf(past.profile.samplesNs).median);
                })
            .words(Text::tr("Interval"),
                [](const PastProfile& past) { return intervalText(medianIntervalOf(past.profile.samplesNs)); })
            .code(Text::tr("Source digest"),
                [](const PastProfile& past) { return past.profile.sourceDigest.substr(0, 8); })
            .words(Text::tr("Output"), [](const PastProfile& past) { return outputCell(past.profile); })
            .words(Text::tr("Launch"),
                [](const PastProfile& past) {
                    return present::phrases(
                        {sizesText(past.profile.global, past.profile.local), cachesText(past.profile)});
                })
            .words(Text::tr("Device"), [](const PastProfile& past) { return nameWithBoard(past.profile.device); })
            .links([](const PastProfile& past, present::RowLinks& links) { links.file = SourceLocation{past.file}; })
            .details([](const PastProfile& past) { return originOf(past.profile); })
            .build(Text::tr("Profile the kernel to start its history.")));
    return report;
}

} // namespace ks::kernels
