#pragma once

#include "app/cli/command.h"

namespace ks::cli {

/// In the order of --help.
std::vector<NamedCommand> cacheCommands();

CommandPtr entriesCommand();
CommandPtr compareCommand();
CommandPtr explainCommand();
CommandPtr verifyFixCommand();
CommandPtr selectCommand();

} // namespace ks::cli
