#include "core/kernels/device/device_options.h"

#include "core/base/strings.h"

namespace ks::kernels {

void addDeviceOptions(present::CommandLine& command, const DeviceOptions& options)
{
    addHostOptions(command, options.host);
    command.option("--device", options.device);
    if (options.timeout != defaultLaunchTimeout) {
        command.option("--timeout", shortest(std::chrono::duration<double>(options.timeout).count()));
    }
}

} // namespace ks::kernels
