#include "core/report/run_report.h"

#include "core/platform/json_or_null.h"
#include "core/report/plan_report.h"
#include "core/report/units.h"

#include <nlohmann/json.hpp>

namespace ks {
namespace {

Cell outcomeCell(const RunResult& run, std::size_t buffer)
{
    if (const auto faults = run.faultsOf(buffer); !faults.empty()) {
        return {phrases(faults), Tone::Bad};
    }
    return run.ran.buffers[buffer].mismatches ? Cell(Text::tr("as expected"), Tone::Good)
                                              : Cell(Text::tr("nothing expected"), Tone::Muted);
}

} // namespace

Report runReport(const std::shared_ptr<const RunResult>& run)
{
    const std::string time = durationText(static_cast<double>(run->timeNs()));
    Report report{run->verified() ? Text::tr("Ran in %1, and the output is right", time)
                                  : Text::tr("Ran in %1; the launch expects no output", time),
        run->verified() ? Tone::Good : Tone::Plain};
    if (!run->tolerancesNeeded().empty()) {
        report = {
            Text::tr("Ran in %1, but the output is past its tolerance, by the size of rounding", time), Tone::Warning};
    } else if (!run->passed()) {
        report = {run->overran() ? Text::tr("Ran in %1, but wrote outside a buffer", time)
                                 : Text::tr("Ran in %1, but the output is wrong", time),
            Tone::Bad};
    }
    report.facts = {{Text::tr("Kernel"), launchSummary(run->launch)}, {Text::tr("Device"), run->device.name},
        {Text::tr("Build"), durationText(static_cast<double>(run->launch.buildNs))}};
    const std::vector<BufferPlan>& buffers = run->launch.plan.buffers;
    report.tables.push_back(TableOf<BufferPlan>("buffers", Text::tr("Buffers"), partOfShared(run, buffers))
            .words(Text::tr("Buffer"), &BufferPlan::name)
            .code(Text::tr("Type"), typeText)
            .words(Text::tr("Result"),
                [run](const BufferPlan& buffer) {
                    return outcomeCell(*run, static_cast<std::size_t>(&buffer - run->launch.plan.buffers.data()));
                })
            .build(Text::tr("The launch has no buffers.")));
    for (const Text& fault : run->faults()) {
        report.problems.push_back({Severity::Error, fault, {run->launch.path.native()}});
    }
    return report;
}

JsonOut toJson(const RunResult& run)
{
    JsonOut buffers = JsonOut::array();
    for (std::size_t index = 0; index < run.ran.buffers.size(); ++index) {
        const BufferOutcome& outcome = run.ran.buffers[index];
        const auto& wrong = outcome.mismatches;
        const bool failed = wrong && wrong->count > 0;
        buffers.push_back({{"name", run.launch.plan.buffers[index].name},
            {"mismatches", wrong ? JsonOut(wrong->count) : JsonOut()},
            {"first_mismatch", failed ? JsonOut(wrong->firstIndex) : JsonOut()},
            {"worst_error", failed ? JsonOut(wrong->worstError) : JsonOut()}, {"overrun_bytes", outcome.overrunBytes},
            {"underrun_bytes", outcome.underrunBytes}, {"elements", run.launch.plan.buffers[index].count},
            {"mismatch", failed ? JsonOut("wrong") : JsonOut()}});
        if (const auto needed = failed ? wrong->toleranceNeeded : std::nullopt) {
            buffers.back().update({{"mismatch", "rounding"},
                {"tolerance_needed", {{"atol", needed->absolute}, {"rtol", needed->relative}}}});
        }
    }
    return {{"verified", valueOrNull(run.verified())}, {"time_ns", run.timeNs()}, {"printf", run.ran.output},
        {"printf_cut", run.ran.outputCut}, {"build_ns", run.launch.buildNs}, {"device", run.device.name},
        {"buffers", std::move(buffers)}};
}

} // namespace ks
