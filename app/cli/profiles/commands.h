#pragma once

#include "app/cli/command.h"

namespace ks::cli {

/// In the order of --help.
std::vector<NamedCommand> profileCommands();

CommandPtr hotspotsCommand();
CommandPtr faultsCommand();

} // namespace ks::cli
