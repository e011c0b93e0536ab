#include "core/kernels/verify/check.h"
#include "app/cli/kernels/commands.h"
#include "app/cli/kernels/kernel_options.h"

namespace ks::cli {
namespace {

class Check : public Command {
public:
    std::vector<Option> options() override
    {
        return m_shared.after(
            {{"LAUNCH", &m_launch, Text::tr("A launch file. It runs on Oclgrind, whatever the device"), true},
                {"--quick", &m_quick, Text::tr("Run only the first and the last work-group")}});
    }

    Result<Answer> run(Console& console) override
    {
        kernels::CheckRequest request{
            .extent = m_quick ? kernels::CheckExtent::FirstAndLastGroup : kernels::CheckExtent::Whole};
        KS_SET(request.device, m_shared.device());
        KS_SET(request.launch, m_shared.launch(m_launch));
        KS_TRY(result, kernels::checkKernel(request, console.task()));
        KS_CHECK(printResult(console, result));
        return yesIf(result.findings.empty());
    }

private:
    Path m_launch;
    bool m_quick = false;
    KernelOptions m_shared;
};

} // namespace

CommandPtr checkCommand()
{
    return std::make_unique<Check>();
}

} // namespace ks::cli
