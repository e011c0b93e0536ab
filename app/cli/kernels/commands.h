#pragma once

#include "app/cli/command.h"

namespace ks::cli {

/// In the order of --help.
std::vector<NamedCommand> kernelCommands();

CommandPtr devicesCommand();
CommandPtr copyWorkerCommand();
CommandPtr doctorCommand();
CommandPtr kernelsCommand();
std::vector<NamedCommand> overridesCommands();
CommandPtr buildCommand();
CommandPtr newCommand();
CommandPtr runCommand();
CommandPtr checkCommand();
CommandPtr metricsCommand();
CommandPtr isaCommand();
CommandPtr occupancyCommand();
CommandPtr profileCommand();
CommandPtr abCommand();
CommandPtr historyCommand();
CommandPtr peaksCommand();
CommandPtr sweepCommand();
CommandPtr tuneCommand();
CommandPtr mergeCommand();
CommandPtr captureCommand();

} // namespace ks::cli
