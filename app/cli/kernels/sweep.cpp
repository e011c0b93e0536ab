#include "app/cli/kernels/commands.h"
#include "app/cli/kernels/kernel_options.h"
#include "core/kernels/measure/profiler.h"
#include "core/kernels/sweep/sweep_report.h"
#include "core/present/html_page.h"

namespace ks::cli {
namespace {

class SweepCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.withReference(
            {{"LAUNCH", &m_launch, Text::tr("A launch file. With an override, the original is timed too"), true},
                {"--over", &m_over, Text::tr("NAME=V,V,... or NAME=FIRST..LAST, which doubles. Several multiply"),
                    true},
                {"--samples", Count{.target = &m_samples, .least = 1, .most = kernels::maxSamples},
                    Text::tr("Timings of each size, without an override. Default: as profile takes")},
                {"--no-perturb", &m_realDataOnly,
                    Text::tr("Do not verify again on random values where the data is degenerate")},
                {"--report", Output{&m_page}, Text::tr("Write an HTML page with the plots")}});
    }

    Result<Answer> run(Console& console) override
    {
        kernels::SweepRequest request{.samples = m_samples};
        KS_SET(request.sides, m_shared.sides(m_launch));
        request.sides.perturbing = m_realDataOnly ? kernels::Perturbing::No : kernels::Perturbing::Yes;
        for (const std::string& axis : m_over) {
            KS_SET(request.over.emplace_back(), kernels::parseSweepAxis(axis));
        }
        if (m_page) {
            KS_CHECK(prepareOutput(*m_page, documents::OutputKind::Page, m_shared.inputsWith(m_launch)));
        }
        kernels::JobDiagnostics diagnostics;
        auto outcome = kernels::sweep(request, console.task(), diagnostics);
        console.warn(diagnostics.problems);
        KS_TRY(result, std::move(outcome));
        if (m_page) {
            KS_CHECK(present::saveHtmlPage(*m_page, {{m_launch.utf8(), kernels::report(result)}}, console.homePaths()));
        }
        KS_CHECK(printResult(console, result));
        return yesIf(std::ranges::count(result.points, kernels::TrialStatus::Ok, &kernels::SweepPoint::status) > 0);
    }

private:
    Path m_launch;
    std::vector<std::string> m_over;
    std::optional<std::uint64_t> m_samples;
    bool m_realDataOnly = false;
    std::optional<Path> m_page;
    KernelOptions m_shared;
};

} // namespace

CommandPtr sweepCommand()
{
    return std::make_unique<SweepCommand>();
}

} // namespace ks::cli
