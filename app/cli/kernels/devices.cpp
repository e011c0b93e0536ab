#include "app/cli/shared_options.h"
#include "core/kernels/device/device_choice.h"
#include "core/kernels/device/device_report.h"

#include <nlohmann/json.hpp>

namespace ks::cli {
namespace {

class Devices : public Command {
public:
    std::vector<Option> options() override { return {m_shared.remoteOption()}; }

    Result<Answer> run(Console& console) override
    {
        KS_TRY(where, m_shared.device());
        KS_TRY(devices, kernels::listDevices(where.host, console.task()));
        if (!console.wantsJson()) {
            KS_CHECK(console.show(kernels::devicesReport(devices)));
            return Answer::Yes;
        }
        KS_TRY(preferred, kernels::chooseDevice(devices, ""));
        text::JsonOut json{{"default", preferred.index}};
        for (const runtime::DeviceInfo& device : devices) {
            json["devices"].push_back(kernels::toJson(device));
        }
        console.json(json);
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
