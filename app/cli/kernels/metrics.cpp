#include "core/kernels/metrics/metrics.h"
#include "app/cli/kernels/commands.h"
#include "app/cli/kernels/kernel_options.h"
#include "core/base/strings.h"

namespace ks::cli {
namespace {

class MetricsCommand : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.after({{"LAUNCH", &m_launch,
                                   Text::tr("A launch file. It runs on Oclgrind; a device only makes the inputs of a "
                                            "sequence's later kernels"),
                                   true},
            {"--groups", &m_groups,
                Text::tr("How many work-groups to simulate, or all. Default: as many as a few seconds allow")}});
    }

    Result<Answer> run(Console& console) override
    {
        kernels::MetricsRequest request;
        KS_SET(request.simulation.groups, groups());
        KS_SET(request.simulation.device, m_shared.device());
        KS_SET(request.launch, m_shared.launch(m_launch));
        kernels::JobDiagnostics diagnostics;
        auto outcome = kernels::measureLines(request, console.task(), diagnostics);
        showDiagnostics(console, diagnostics.problems);
        KS_TRY(metrics, std::move(outcome));
        KS_CHECK(printResult(console, metrics));
        return Answer::Yes;
    }

private:
    Result<std::optional<std::uint64_t>> groups() const
    {
        if (!m_groups) {
            return std::nullopt;
        }
        if (lowered(*m_groups) == "all") {
            return kernels::allGroups;
        }
        const auto count = parseNumber<std::uint64_t>(*m_groups);
        if (count.value_or(0) == 0) {
            return fail(ErrorKind::Usage, Text::tr("--groups takes a number from 1 up, or all, not \"%1\"", *m_groups));
        }
        return count;
    }

    Path m_launch;
    std::optional<std::string> m_groups;
    KernelOptions m_shared;
};

} // namespace

CommandPtr metricsCommand()
{
    return std::make_unique<MetricsCommand>();
}

} // namespace ks::cli
