#pragma once

#include "app/cli/command.h"

namespace ks::cli {

/// In the order of --help.
std::vector<NamedCommand> artifactCommands();

CommandPtr inspectCommand();
CommandPtr verifyCommand();
CommandPtr diffCommand();
CommandPtr extractCommand();
CommandPtr payloadCommand();
CommandPtr storeBuildCommand();
CommandPtr storeAddCommand();
CommandPtr storeReplaceCommand();
CommandPtr storeRemoveCommand();

} // namespace ks::cli
