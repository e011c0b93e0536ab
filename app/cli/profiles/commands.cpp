#include "app/cli/profiles/commands.h"

namespace ks::cli {

std::vector<NamedCommand> profileCommands()
{
    return {
        {"hotspots", hotspotsCommand(), Text::tr("Say where the device's time went in a profile or a capture")},
        {"faults", faultsCommand(), Text::tr("Find the kernel that failed on an Ascend device, and why")},
    };
}

} // namespace ks::cli
