#pragma once

#include "core/os/bare/program_end.h"

namespace ks::os {

/// As exec takes them, with a null one last.
std::vector<char*> pointersTo(std::vector<std::string>& words);

/// From the status that waitpid gives.
ProgramEnd endOfWaitStatus(int status);

} // namespace ks::os
