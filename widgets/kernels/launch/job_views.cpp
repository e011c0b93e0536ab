#include "widgets/kernels/launch/job_views.h"

#include "core/kernels/device/worker.h"
#include "core/kernels/isa/toolbox.h"
#include "core/kernels/verify/run_report.h"
#include "core/text/text_codec.h"

namespace ks {
namespace {

std::string printedBy(const kernels::VerifiedRun& run)
{
    if (run.ran.outputCut) {
        return run.ran.output + "\n" + text::translated(kernels::outputCutNote());
    }
    return run.ran.output;
}

Text failureHeadline(const Error& error)
{
    if (error.reason == kernels::busyReason) {
        return Text::tr("The device is busy or full");
    }
    if (error.reason == kernels::noCompilerReason) {
        return Text::tr("A compiler is missing");
    }
    switch (error.kind) {
    case ErrorKind::Build: return Text::tr("The kernel does not build");
    case ErrorKind::Crash: return Text::tr("The kernel crashed");
    case ErrorKind::Timeout: return Text::tr("The kernel timed out");
    case ErrorKind::Device: return Text::tr("There is no device to run on");
    case ErrorKind::Usage: return Text::tr("That cannot be done yet");
    default: return Text::tr("The launch cannot run");
    }
}

} // namespace

present::Report launchFailureReport(const Error& error)
{
    SourceLocation location = error.location;
    location.path = location.path.fileName();
    return {failureHeadline(error), Severity::Error, {{Text::tr("Why"), located(location, error.message)}}};
}

ShownResult viewOf(const kernels::RunResult& result)
{
    return {.report = kernels::report(result),
        .output = printedBy(*result.run),
        .offersKeeping = !result.kept && !result.run->verified() && !result.run->overran()
            && std::ranges::any_of(result.run->written->counts, std::identity())};
}

ShownResult viewOf(const kernels::ProfileResult& result)
{
    ShownResult shown{.report = kernels::report(result), .output = printedBy(*result.verification)};
    if (!result.verification->passed()) {
        // What is wrong with the output matters more than its time.
        present::Report verification = kernels::runReport(result.verification);
        shown.leadingTable = verification.tables.front().name;
        shown.report.problems = std::move(verification.problems);
        std::ranges::move(verification.tables, std::back_inserter(shown.report.tables));
    }
    return shown;
}

ShownResult viewOf(const kernels::AbResult& result)
{
    return {.report = kernels::report(result),
        .offersChanges = result.comparison.outcome == kernels::AbComparison::Outcome::Timed};
}

ShownResult viewOf(const kernels::Sweep& result)
{
    return {.report = kernels::report(result)};
}

ShownResult viewOf(const kernels::DraftResult& result)
{
    return {.report = kernels::report(result), .keepsLastingView = true};
}

ShownResult viewOf(const kernels::CheckResult& result)
{
    ShownResult shown{.report = kernels::report(result)};
    shown.report.problems = kernels::diagnosticsOf(result);
    return shown;
}

ShownResult viewOf(const kernels::Metrics& result)
{
    ShownResult shown{.report = kernels::report(result)};
    shown.report.problems = kernels::diagnosticsOf(result);
    shown.leadingTable = shown.report.leadingTable;
    return shown;
}

ShownResult viewOf(const kernels::IsaResult& result)
{
    ShownResult shown{.report = kernels::report(result), .kernels = result.kernels};
    shown.leadingTable = shown.report.leadingTable;
    return shown;
}

ShownResult viewOf(const kernels::DryRunResult& result)
{
    return {.report = kernels::report(result)};
}

ShownResult viewOf(const kernels::PreprocessResult& result)
{
    return {.report = kernels::report(result), .listing = result.text};
}

ShownResult viewOf(const kernels::BinaryResult& result)
{
    ShownResult shown{.report = kernels::report(result), .listing = kernels::listingOf(result)};
    if (result.code && *result.code) {
        shown.kernels = (*result.code)->kernels;
        shown.leadingTable = shown.report.leadingTable;
    }
    return shown;
}

ShownResult viewOf(const kernels::HistoryResult& result)
{
    ShownResult shown{.report = kernels::report(result)};
    shown.report.problems = result.problems;
    return shown;
}

ShownResult viewOf(const kernels::PeaksResult& result)
{
    return {.report = kernels::report(result)};
}

} // namespace ks
