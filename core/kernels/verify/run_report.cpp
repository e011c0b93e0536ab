#include "core/kernels/verify/run_report.h"

#include "core/base/strings.h"
#include "core/kernels/device/timing_cautions.h"
#include "core/kernels/launch/plan_report.h"
#include "core/present/units.h"
#include "core/text/json_or_null.h"

#include <nlohmann/json.hpp>

namespace ks::kernels {
namespace {

present::Cell outcomeCell(const VerifiedRun& run, std::size_t buffer)
{
    if (const auto faults = run.faultsOf(buffer); !faults.empty()) {
        return {present::phrases(faults), Severity::Error};
    }
    return run.ran.buffers[buffer].mismatches ? present::Cell(Text::tr("as expected"), Severity::Success)
                                              : present::Cell(Text::tr("nothing expected"), Severity::Note);
}

present::Cell writtenCell(const VerifiedRun& run, std::size_t buffer)
{
    if (!run.written || !run.ran.buffers[buffer].writable) {
        return run.written ? present::Cell(Text::tr("read-only"), Severity::Note) : present::Cell();
    }
    const std::uint64_t count = run.written->counts[buffer];
    const runtime::BufferPlan& plan = run.launch.plan.buffers[buffer];
    const double share = static_cast<double>(count) / static_cast<double>(plan.count);
    Text text = Text::tr("%1 (%2)", present::percentText(share), present::countText(count));
    if (run.written->areLowerBounds && count < plan.count && plan.initial.kind == runtime::Contents::Kind::Zeros) {
        text = Text::tr("at least %1", text);
    }
    return present::Cell(text).sortedBy(share, present::Unit::Share);
}

/// A kernel that prints may have no other output.
bool changedNothing(const VerifiedRun& run)
{
    return run.written && !run.written->counts.empty() && std::ranges::max(run.written->counts) == 0
        && run.ran.output.empty();
}

/// Whether the kernel has written something, and all of that lies in buffers that expect nothing.
bool expectsOnlyInputs(const VerifiedRun& run)
{
    std::uint64_t unverified = 0;
    for (std::size_t index = 0; run.written && index < run.written->counts.size(); ++index) {
        if (run.launch.plan.buffers[index].expected && run.written->counts[index] > 0) {
            return false;
        }
        unverified += run.written->counts[index];
    }
    return unverified > 0;
}

/// The buffer of which most was written, with its share.
void addWrittenFigure(std::vector<present::KeyFigure>& figures, const VerifiedRun& run)
{
    if (!run.written || run.written->counts.empty()) {
        return;
    }
    const std::vector<std::uint64_t>& counts = run.written->counts;
    const auto most = static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin());
    const runtime::BufferPlan& buffer = run.launch.plan.buffers[most];
    if (counts[most] > 0) {
        figures.push_back({present::shareCell(static_cast<double>(counts[most]) / static_cast<double>(buffer.count)),
            Text::tr("of %1 written", abridged(buffer.name, 24)),
            Text::tr("The elements that have changed. A value that is stored over itself cannot be seen.")});
    }
}

/// A launch that is shorter than one tick of the device's clock may read 0.
Text launchTimeText(const VerifiedRun& run)
{
    if (run.timeNs() == 0 && run.device.timerResolutionNs > 1) {
        return Text::tr("under %1", present::durationText(static_cast<double>(run.device.timerResolutionNs)));
    }
    return Text::of(present::durationText(static_cast<double>(run.timeNs())));
}

} // namespace

present::Report runReport(const std::shared_ptr<const VerifiedRun>& run)
{
    const Text time = launchTimeText(*run);
    present::Report report{run->verified() ? Text::tr("Ran in %1, and the output is right", time)
                                           : Text::tr("Ran in %1; the launch expects no output", time),
        run->verified() ? Severity::Success : Severity::None};
    if (!run->tolerancesNeeded().empty()) {
        report = {Text::tr("Ran in %1, but the output is past its tolerance, by the size of rounding", time),
            Severity::Warning};
    } else if (!run->passed()) {
        report = {run->overran() ? Text::tr("Ran in %1, but wrote outside a buffer", time)
                                 : Text::tr("Ran in %1, but the output is wrong", time),
            Severity::Error};
    } else if (run->verified() && expectsOnlyInputs(*run)) {
        report = {Text::tr("Ran in %1, but nothing is expected of the buffers that it wrote", time), Severity::Warning};
    } else if (!run->verified() && changedNothing(*run)) {
        report = {Text::tr("Ran in %1, but changed no element of any buffer", time), Severity::Warning};
    }
    report.facts = {{Text::tr("Kernel"), launchSummary(run->launch)}, {Text::tr("Device"), run->device.name},
        {Text::tr("Build"), present::durationText(static_cast<double>(run->launch.buildNs))}};
    addCautions(report.facts, {.clock = run->clock});
    std::uint64_t wrong = 0;
    for (const runtime::BufferOutcome& buffer : run->ran.buffers) {
        wrong += buffer.mismatches ? buffer.mismatches->count : 0;
    }
    report.figures = {{time, Text::tr("for this one launch"), Text::tr("Profile gives a time that can be compared")},
        {present::durationCell(static_cast<double>(run->launch.buildNs)), Text::tr("to build")}};
    if (run->verified()) {
        report.figures.push_back({{present::countText(wrong), wrong > 0 ? Severity::Error : Severity::None},
            Text::plural("wrong elements", "wrong element", wrong)});
    }
    addWrittenFigure(report.figures, *run);
    const std::vector<runtime::BufferPlan>& buffers = run->launch.plan.buffers;
    report.tables.push_back(
        present::TableOf<runtime::BufferPlan>("buffers", Text::tr("Buffers"), present::partOfShared(run, buffers))
            .words(Text::tr("Buffer"), &runtime::BufferPlan::name)
            .code(Text::tr("Type"), typeText)
            .number(Text::tr("Written"),
                [run](const runtime::BufferPlan& buffer) {
                    return writtenCell(*run, static_cast<std::size_t>(&buffer - run->launch.plan.buffers.data()));
                })
            .appended()
            .words(Text::tr("Result"),
                [run](const runtime::BufferPlan& buffer) {
                    return outcomeCell(*run, static_cast<std::size_t>(&buffer - run->launch.plan.buffers.data()));
                })
            .build(Text::tr("The launch has no buffers.")));
    for (const Text& fault : run->faults()) {
        report.problems.push_back({Severity::Error, fault, {run->launch.path}});
    }
    return report;
}

text::JsonOut toJson(const VerifiedRun& run)
{
    text::JsonOut buffers = text::JsonOut::array();
    for (std::size_t index = 0; index < run.ran.buffers.size(); ++index) {
        const runtime::BufferOutcome& outcome = run.ran.buffers[index];
        const auto& wrong = outcome.mismatches;
        const bool failed = wrong && wrong->count > 0;
        buffers.push_back({{"name", run.launch.plan.buffers[index].name},
            {"mismatches", wrong ? text::JsonOut(wrong->count) : text::JsonOut()},
            {"first_mismatch", failed ? text::JsonOut(wrong->firstIndex) : text::JsonOut()},
            {"worst_error", failed ? text::JsonOut(wrong->worstError) : text::JsonOut()},
            {"overrun_bytes", outcome.overrunBytes}, {"underrun_bytes", outcome.underrunBytes},
            {"elements", run.launch.plan.buffers[index].count},
            {"mismatch", failed ? text::JsonOut("wrong") : text::JsonOut()}});
        if (run.written) {
            buffers.back()["elements_written"] = run.written->counts[index];
        }
        if (failed && wrong->toleranceNeeded) {
            const tensor::Tolerance needed = *wrong->toleranceNeeded;
            buffers.back().update({{"mismatch", "rounding"},
                {"tolerance_needed", {{"atol", needed.absolute}, {"rtol", needed.relative}}}});
        }
    }
    return {{"verified", text::valueOrNull(run.verified())}, {"time_ns", run.timeNs()}, {"printf", run.ran.output},
        {"printf_cut", run.ran.outputCut}, {"build_ns", run.launch.buildNs}, {"device", run.device.name},
        {"clock", nameAt(run.clock, timeSourceNames)}, {"buffers", std::move(buffers)},
        {"written_is_lower_bound", !run.written || run.written->areLowerBounds}};
}

} // namespace ks::kernels
