#include "core/os/terminal.h"
#include "core/os/bare/windows/win32.h"

#include <fcntl.h>
#include <io.h>

#include <cstdlib>

namespace ks::os {

void prepareCommandLineProgram()
{
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        ::_setmode(::_fileno(stream), _O_BINARY);
    }
    for (std::FILE* stream : {stdout, stderr}) {
        if (DWORD mode = 0; ::GetConsoleMode(handleOf(::_fileno(stream)), &mode)) {
            ::SetConsoleMode(handleOf(::_fileno(stream)), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
    // The code page is the console's, and would stay for the programs after this one.
    static const UINT usersCodePage = ::GetConsoleOutputCP();
    ::SetConsoleOutputCP(CP_UTF8);
    static_cast<void>(std::atexit([] {
        static_cast<void>(std::fflush(nullptr));
        ::SetConsoleOutputCP(usersCodePage);
    }));
}

bool isTerminal(std::FILE* stream)
{
    // isatty is true of NUL too, and a console of the old kind would show the codes for colours as text.
    DWORD mode = 0;
    return ::GetConsoleMode(handleOf(::_fileno(stream)), &mode) && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

} // namespace ks::os
