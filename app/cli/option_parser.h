#pragma once

#include "app/cli/command.h"

#include <span>

namespace CLI {
class App;
}

namespace ks::cli {

/// Has CLI11 read and check the option.
void declare(CLI::App& parser, const Option& option);

/// The arguments as CLI11 wants them. It takes a word such as "[old]" for a list, so a NUL, which no argument can hold,
/// hides the closing bracket until the option gets its value.
std::vector<std::string> shieldedLastFirst(std::span<char*> arguments);

} // namespace ks::cli
