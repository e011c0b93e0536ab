#include "core/os/terminal.h"

#include <unistd.h>

namespace ks::os {

bool isTerminal(std::FILE* stream)
{
    return ::isatty(::fileno(stream)) != 0;
}

} // namespace ks::os
