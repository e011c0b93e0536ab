#include "core/os/terminal.h"
#include "core/os/bare/posix/held_variables.h"

#include <unistd.h>

namespace ks::os {

void prepareCommandLineProgram()
{
    restoreHeldVariables();
}

bool isTerminal(std::FILE* stream)
{
    return ::isatty(::fileno(stream)) != 0;
}

} // namespace ks::os
