#include "core/kernels/device/devices.h"
#include "app/cli/kernels/commands.h"
#include "app/cli/kernels/kernel_options.h"

namespace ks::cli {
namespace {

class Devices : public Command {
public:
    std::vector<Option> options() override { return m_shared.remoteOptions(); }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(device, m_shared.device());
        KS_TRY(result, kernels::findDevices({device.host}, console.task()));
        KS_CHECK(printResult(console, result));
        return Answer::Yes;
    }

private:
    KernelOptions m_shared;
};

} // namespace

CommandPtr devicesCommand()
{
    return std::make_unique<Devices>();
}

} // namespace ks::cli
