#include "core/os/terminal.h"
#include "core/os/bare/windows/win32.h"

#include <fcntl.h>
#include <io.h>

#include <cstdlib>

namespace ks::os {
namespace {

const UINT usersCodePage = ::GetConsoleOutputCP();

/// The code page is the console's, and would stay for the programs after this one.
void restoreConsole()
{
    static_cast<void>(std::fflush(nullptr));
    ::SetConsoleOutputCP(usersCodePage);
}

BOOL WINAPI beforeInterrupt(DWORD /*event*/)
{
    ::SetConsoleOutputCP(usersCodePage);
    return FALSE;
}

} // namespace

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
    // The C library takes NUL for a terminal, and would write to it without a buffer.
    if (DWORD mode = 0; !::GetConsoleMode(handleOf(::_fileno(stdout)), &mode)) {
        static_cast<void>(std::setvbuf(stdout, nullptr, _IOFBF, 65536));
    }
    ::SetConsoleOutputCP(CP_UTF8);
    ::SetConsoleCtrlHandler(beforeInterrupt, TRUE);
    static_cast<void>(std::atexit(restoreConsole));
}

void endBySignal(int /*signal*/)
{
    restoreConsole();
    terminateOwnProcess(STATUS_CONTROL_C_EXIT);
}

bool isTerminal(std::FILE* stream)
{
    // isatty is true of NUL too, and a console of the old kind would show the codes for colours as text.
    DWORD mode = 0;
    return ::GetConsoleMode(handleOf(::_fileno(stream)), &mode) && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

} // namespace ks::os
