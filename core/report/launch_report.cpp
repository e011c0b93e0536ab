#include "core/report/launch_report.h"

#include "core/base/overloaded.h"
#include "core/base/strings.h"
#include "core/launch/launch_rules.h"
#include "core/report/units.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace ks {
namespace {

Text sizesText(const WorkSize& global, const WorkSize& local)
{
    return local.empty() ? Text::tr("global %1, local left to the driver", sizeText(global))
                         : Text::tr("global %1, local %2", sizeText(global), sizeText(local));
}

std::string typeText(const BufferPlan& buffer)
{
    return std::string(nameOf(buffer.type)) + bracketed(buffer.shape);
}

std::vector<std::string> laneTexts(const ValueArgument& value)
{
    std::vector<std::string> lanes;
    for (std::size_t at = 0; at < value.bytes.size(); at += sizeOf(*value.type)) {
        lanes.push_back(elementText(*value.type, &value.bytes[at]));
    }
    return lanes;
}

Text argumentText(const Argument& argument, const std::vector<BufferPlan>& buffers)
{
    return std::visit(Overloaded{[&](const BufferArgument& each) {
                                     const BufferPlan& buffer = buffers[each.buffer];
                                     return buffer.name != argument.name
                                         ? Text::tr("the same memory as %1", buffer.name)
                                         : Text::tr("buffer %1, %2", typeText(buffer), bytesText(buffer.bytes()));
                                 },
                          [](const LocalArgument& each) { return Text::tr("local memory, %1", bytesText(each.bytes)); },
                          [](const ValueArgument& each) {
                              return each.type ? Text::tr("%1 %2", nameOf(*each.type), joined(laneTexts(each), ", "))
                                               : Text::tr("bytes %1", toHex(each.bytes));
                          }},
        argument.value);
}

JsonOut argumentJson(const Argument& argument, const std::vector<BufferPlan>& buffers)
{
    if (const auto* buffer = std::get_if<BufferArgument>(&argument.value)) {
        return {{"buffer", buffers[buffer->buffer].name}};
    }
    if (const auto* local = std::get_if<LocalArgument>(&argument.value)) {
        return {{"local_bytes", local->bytes}};
    }
    const auto& value = std::get<ValueArgument>(argument.value);
    if (!value.type) {
        return {{"bytes", toHex(value.bytes)}};
    }
    JsonOut lanes = JsonOut::array();
    for (const std::string& lane : laneTexts(value)) {
        lanes.push_back(JsonOut::accept(lane) ? JsonOut::parse(lane) : JsonOut(lane));
    }
    return lanes.size() == 1 ? lanes.front() : lanes;
}

/// What is wrong with a buffer, if anything.
std::vector<Text> faultsOf(const BufferPlan& buffer, const BufferOutcome& outcome)
{
    std::vector<Text> faults;
    if (outcome.overrunBytes > 0) {
        faults.push_back(Text::tr("written %1 bytes past its end", outcome.overrunBytes));
    }
    if (outcome.underrunBytes > 0) {
        faults.push_back(Text::tr("written %1 bytes before its start", outcome.underrunBytes));
    }
    if (const auto& wrong = outcome.mismatches; wrong && wrong->count > 0) {
        faults.push_back(Text::tr("%1 of %2 elements are wrong; element %3 is %4, not %5; the worst error is %6",
            countText(wrong->count), countText(buffer.count), wrong->firstIndex, wrong->firstGot, wrong->firstWanted,
            shortest(static_cast<float>(std::min<double>(wrong->worstError, HUGE_VALF)))));
    }
    return faults;
}

Cell outcomeCell(const BufferPlan& buffer, const BufferOutcome& outcome)
{
    if (const auto faults = faultsOf(buffer, outcome); !faults.empty()) {
        return {phrases(faults), Tone::Bad};
    }
    return outcome.mismatches ? Cell(Text::tr("as expected"), Tone::Good)
                              : Cell(Text::tr("nothing expected"), Tone::Muted);
}

Plot histogramPlot(const Profile& profile, const Spread& spread)
{
    constexpr std::size_t mostBins = 48;
    const Histogram histogram = histogramOf(profile.samplesNs, mostBins);
    const auto [symbol, unit] = timeUnitFor(spread.median);
    const Text time = Text::tr("Time of one launch (%1)", symbol);
    Plot plot{{}, histogram.beyond > 0 ? Text::tr("%1; slower, not drawn: %2", time, histogram.beyond) : time,
        Text::tr("Launches"), Plot::Style::Bars, histogram.binWidth / unit};
    for (std::size_t bin = 0; bin < histogram.counts.size(); ++bin) {
        const double from = histogram.start + static_cast<double>(bin) * histogram.binWidth;
        plot.points.push_back({(from + histogram.binWidth / 2) / unit, static_cast<double>(histogram.counts[bin]),
            Text::tr("Launches from %1 to %2: %3", durationText(from), durationText(from + histogram.binWidth),
                histogram.counts[bin])});
    }
    plot.marker = {spread.median / unit, spread.low / unit, spread.high / unit, Text::tr("median and its interval")};
    return plot;
}

Text stopText(const Profile& profile)
{
    const std::string count = countText(profile.samplesNs.size());
    switch (profile.stop) {
    case StopReason::Precision: return Text::tr("%1, until the interval was within 2%", count);
    case StopReason::Budget: return Text::tr("%1, until the budget ran out; the machine may be busy", count);
    case StopReason::Count: break;
    }
    return Text::tr("%1, as asked", count);
}

} // namespace

Report planReport(const std::vector<BufferPlan>& buffers, const std::vector<Dispatch>& dispatches)
{
    const Dispatch& dispatch = dispatches.front();
    std::vector<Fact> rows;
    rows.reserve(dispatch.arguments.size());
    for (const Argument& argument : dispatch.arguments) {
        rows.push_back({Text::of(argument.name), argumentText(argument, buffers)});
    }
    Report report{Text::tr("%1: %2", dispatch.kernel, sizesText(dispatch.global, dispatch.local))};
    addIfKnown(report.facts, Text::tr("Global offset"), joined(dispatch.offset, ", "));
    report.tables.push_back(TableOf<Fact>("arguments", Text::tr("Arguments"), std::move(rows))
            .position()
            .words(Text::tr("Name"), &Fact::label)
            .words(Text::tr("Value"), &Fact::value)
            .build(Text::tr("The kernel takes no arguments.")));
    return report;
}

JsonOut planJson(const Plan& plan)
{
    JsonOut dispatches = JsonOut::array();
    for (const Dispatch& dispatch : plan.dispatches) {
        JsonOut arguments = JsonOut::array();
        for (const Argument& argument : dispatch.arguments) {
            arguments.push_back({{"name", argument.name}, {"value", argumentJson(argument, plan.buffers)}});
        }
        // "args" is for the scalars that follow each tensor, and a plain launch has no tensors.
        dispatches.push_back({{"kernel", dispatch.kernel}, {"global", dispatch.global},
            {"local", dispatch.local.empty() ? JsonOut() : JsonOut(dispatch.local)},
            {"offset", dispatch.offset.empty() ? JsonOut() : JsonOut(dispatch.offset)}, {"args", JsonOut::array()},
            {"arguments", std::move(arguments)}});
    }
    return {{"dispatches", std::move(dispatches)}, {"options", plan.program.options}};
}

Report runReport(const std::shared_ptr<const RunResult>& run)
{
    const std::string time = durationText(static_cast<double>(run->timeNs()));
    const Dispatch& dispatch = run->launch.dispatches.front();
    Report report{run->verified() ? Text::tr("Ran in %1, and the output is right", time)
                                  : Text::tr("Ran in %1; the launch expects no output", time),
        run->verified() ? Tone::Good : Tone::Plain};
    if (!run->passed()) {
        report = {run->overran() ? Text::tr("Ran in %1, but wrote outside a buffer", time)
                                 : Text::tr("Ran in %1, but the output is wrong", time),
            Tone::Bad};
    }
    report.facts = {
        {Text::tr("Kernel"), Text::tr("%1: %2", dispatch.kernel, sizesText(dispatch.global, dispatch.local))},
        {Text::tr("Device"), run->device.name},
        {Text::tr("Build"), durationText(static_cast<double>(run->launch.buildNs))}};
    const auto outcome = [run](const BufferPlan& buffer) {
        return outcomeCell(buffer, run->ran.buffers[static_cast<std::size_t>(&buffer - run->launch.buffers.data())]);
    };
    report.tables.push_back(TableOf<BufferPlan>("buffers", Text::tr("Buffers"), partOfShared(run, run->launch.buffers))
            .words(Text::tr("Buffer"), &BufferPlan::name)
            .code(Text::tr("Type"), typeText)
            .words(Text::tr("Result"), outcome)
            .build(Text::tr("The launch has no buffers.")));
    for (const BufferPlan& buffer : run->launch.buffers) {
        if (const Cell cell = outcome(buffer); cell.tone == Tone::Bad) {
            report.problems.push_back(
                {Severity::Error, Text::tr("%1: %2", buffer.name, cell.text), {run->launch.path.native()}});
        }
    }
    return report;
}

JsonOut toJson(const RunResult& run)
{
    JsonOut buffers = JsonOut::array();
    for (std::size_t index = 0; index < run.launch.buffers.size(); ++index) {
        const BufferOutcome& outcome = run.ran.buffers[index];
        const auto& wrong = outcome.mismatches;
        const bool failed = wrong && wrong->count > 0;
        buffers.push_back(
            {{"name", run.launch.buffers[index].name}, {"mismatches", wrong ? JsonOut(wrong->count) : JsonOut()},
                {"first_mismatch", failed ? JsonOut(wrong->firstIndex) : JsonOut()},
                {"worst_error", failed ? JsonOut(wrong->worstError) : JsonOut()},
                {"overrun_bytes", outcome.overrunBytes}, {"underrun_bytes", outcome.underrunBytes}});
    }
    return {{"verified", run.verified() ? JsonOut(*run.verified()) : JsonOut()}, {"time_ns", run.timeNs()},
        {"printf", run.ran.output}, {"printf_cut", run.ran.outputCut}, {"build_ns", run.launch.buildNs},
        {"device", run.device.name}, {"buffers", std::move(buffers)}};
}

Table valueTable(const std::shared_ptr<const RunResult>& run)
{
    Table table{"values", Text::tr("Values"), Text::tr("The launch has no buffers.")};
    table.columns.push_back({Text::of("#"), ColumnStyle::Numeric, [](std::size_t row) { return Cell(row); }});
    for (std::size_t index = 0; index < run->launch.buffers.size(); ++index) {
        const ElementType type = run->launch.buffers[index].type;
        const auto bytes = partOfShared(run, run->ran.buffers[index].bytes);
        const std::size_t count = bytes->size() / sizeOf(type);
        table.rows = std::max(table.rows, count);
        table.columns.push_back({Text::of(run->launch.buffers[index].name), ColumnStyle::Numeric, [=](std::size_t row) {
                                     if (row >= count) {
                                         return Cell();
                                     }
                                     const char* element = &(*bytes)[row * sizeOf(type)];
                                     const Number value = loadElement(type, element);
                                     Cell cell(elementText(type, element));
                                     return std::isnan(value) ? cell : std::move(cell).sortedBy(value);
                                 }});
    }
    return table;
}

Report profileReport(const Profile& profile)
{
    const Spread spread = spreadOf(profile.samplesNs);
    Report report{Text::tr("Median %1 (%2 to %3)", durationText(spread.median), durationText(spread.low),
                      durationText(spread.high)),
        profile.verified ? Tone::Good : Tone::Plain};
    report.plots = {histogramPlot(profile, spread)};
    Facts& facts = report.facts;
    facts.push_back({Text::tr("Kernel"), Text::tr("%1: %2", profile.kernel, sizesText(profile.global, profile.local))});
    facts.push_back({Text::tr("Device"), profile.device});
    if (profile.overran || profile.verified == false) {
        report.tone = Tone::Bad;
        report.headline = profile.overran ? Text::tr("%1, but it wrote outside a buffer", report.headline)
                                          : Text::tr("%1, but the output is wrong", report.headline);
    } else {
        facts.push_back(
            {Text::tr("Output"), profile.verified ? Text::tr("as expected") : Text::tr("nothing expected")});
    }
    facts.push_back({Text::tr("Samples"), stopText(profile)});
    facts.push_back(
        {Text::tr("Range"), Text::tr("%1 to %2", durationText(spread.minimum), durationText(spread.maximum))});
    facts.push_back({Text::tr("Set-up"),
        Text::tr("build %1, first launch %2", durationText(static_cast<double>(profile.buildNs)),
            durationText(static_cast<double>(profile.firstLaunchNs)))});
    if (profile.clock == TimeSource::Host) {
        facts.push_back(
            {Text::tr("Clock"), {Text::tr("the host's, because the device's timestamps are wrong"), Tone::Warning}});
    }
    if (profile.samplesNs.size() < 8) {
        facts.push_back(
            {Text::tr("Caution"), {Text::tr("under 8 samples, the interval is only their range"), Tone::Warning}});
    }
    constexpr double shortKernelNs = 20'000;
    if (spread.median < shortKernelNs) {
        facts.push_back(
            {Text::tr("Caution"), {Text::tr("under 20 µs, launch overhead is much of the time"), Tone::Warning}});
    }
    report.tables.push_back(TableOf<std::uint64_t>("samples", Text::tr("Samples"), profile.samplesNs)
            .position()
            .number(Text::tr("Time"),
                [](std::uint64_t ns) { return Cell(durationText(static_cast<double>(ns))).sortedBy(ns); })
            .build());
    return report;
}

} // namespace ks
