#include "widgets/kernels/launch/job_views.h"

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

} // namespace

ShownResult viewOf(const kernels::RunResult& result)
{
    return {.report = kernels::report(result), .output = printedBy(*result.run)};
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
    return {.report = kernels::report(result)};
}

ShownResult viewOf(const kernels::CheckResult& result)
{
    ShownResult shown{.report = kernels::report(result)};
    shown.report.problems = kernels::diagnosticsOf(result);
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
    return {.report = kernels::report(result), .listing = kernels::listingOf(result)};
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
