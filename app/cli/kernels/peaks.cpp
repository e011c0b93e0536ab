#include "core/kernels/measure/peaks.h"
#include "app/cli/kernels/commands.h"
#include "app/cli/kernels/kernel_options.h"

namespace ks::cli {
namespace {

class PeaksCommand : public Command {
public:
    std::vector<Option> options() override { return m_shared.deviceOptions(); }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(device, m_shared.device());
        KS_TRY(result, kernels::measurePeaks({device}, console.task()));
        KS_CHECK(printResult(console, result));
        return Answer::Yes;
    }

private:
    KernelOptions m_shared;
};

} // namespace

CommandPtr peaksCommand()
{
    return std::make_unique<PeaksCommand>();
}

} // namespace ks::cli
