#include "core/os/terminal.h"
#include "core/os/bare/posix/held_variables.h"

#include <unistd.h>

#include <csignal>

namespace ks::os {

void prepareCommandLineProgram()
{
    restoreHeldVariables();
}

void endBySignal(int signal)
{
    static_cast<void>(std::raise(signal));
}

bool isTerminal(std::FILE* stream)
{
    return ::isatty(::fileno(stream)) != 0;
}

} // namespace ks::os
