#include "app/cli/kernels/commands.h"

namespace ks::cli {

std::vector<NamedCommand> kernelCommands()
{
    return {
        {"devices", devicesCommand(), Text::tr("List the OpenCL devices and their limits")},
        {"copy-worker", copyWorkerCommand(), Text::tr("Copy this release's worker into your home on a host")},
        {"doctor", doctorCommand(), Text::tr("Say why a driver does not load, and qualify a device")},
        {"kernels", kernelsCommand(), Text::tr("List and search the kernels and headers of a source tree")},
        {.name = "overrides",
            .help = Text::tr("Keep, check and exchange kernel overrides"),
            .subcommands = overridesCommands()},
        {"build", buildCommand(), Text::tr("Compile a source, and place its errors")},
        {"new", newCommand(), Text::tr("Draft a launch file by reading a kernel and trying it")},
        {"run", runCommand(), Text::tr("Launch a kernel once and check its output")},
        {"check", checkCommand(), Text::tr("Look for bad accesses, races and uninitialised values, under Oclgrind")},
        {"profile", profileCommand(), Text::tr("Time a kernel, or show a saved profile")},
        {"metrics", metricsCommand(), Text::tr("Say what each line of a kernel costs, by a simulation")},
        {"isa", isaCommand(), Text::tr("Show the registers, occupancy and assembly that a GPU's compiler makes")},
        {"occupancy", occupancyCommand(), Text::tr("Calculate how full a GPU's core would be")},
        {"ab", abCommand(), Text::tr("Say whether an override is right, and whether it is faster")},
        {"sweep", sweepCommand(), Text::tr("Time a kernel at several sizes")},
        {"history", historyCommand(), Text::tr("List a kernel's earlier profiles and A/B comparisons")},
        {"peaks", peaksCommand(), Text::tr("Measure a device's peak compute and bandwidth")},
        {"tune", tuneCommand(), Text::tr("Search defines and local sizes for the fastest")},
        {"merge", mergeCommand(), Text::tr("Join the results of a tuning's shards")},
        {"capture", captureCommand(),
            Text::tr("Record a program's OpenCL calls and its frameworks' logs, or show a capture")},
    };
}

} // namespace ks::cli
