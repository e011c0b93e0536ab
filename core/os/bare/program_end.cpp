#include "core/os/bare/program_end.h"

#include "core/base/strings.h"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

// Both systems' names are needed on each, since Windows runs workers on Linux hosts and opens Linux's captures.

namespace ks::os {
namespace {

constexpr std::uint32_t libraryNotFound = 0xC0000135;

const std::map<int, const char*>& linuxSignals()
{
    static const std::map<int, const char*> names{{1, "Hangup"}, {2, "Interrupt"}, {3, "Quit"},
        {4, "Illegal instruction"}, {5, "Trace/breakpoint trap"}, {6, "Aborted"}, {7, "Bus error"},
        {8, "Floating point exception"}, {9, "Killed"}, {10, "User defined signal 1"}, {11, "Segmentation fault"},
        {12, "User defined signal 2"}, {13, "Broken pipe"}, {14, "Alarm clock"}, {15, "Terminated"},
        {24, "CPU time limit exceeded"}, {25, "File size limit exceeded"}, {31, "Bad system call"}};
    return names;
}

const std::map<std::uint32_t, const char*>& windowsExceptions()
{
    static const std::map<std::uint32_t, const char*> names{{0x80000003, "Breakpoint"},
        {0xC0000005, "Access violation"}, {0xC0000017, "Out of memory"}, {0xC000001D, "Illegal instruction"},
        {0xC0000094, "Division by zero"}, {0xC00000FD, "Stack overflow"}, {libraryNotFound, "Library not found"},
        {0xC0000139, "Entry point not found"}, {0xC000013A, "Interrupt"}, {0xC0000374, "Heap corruption"},
        {0xC0000409, "Aborted"}};
    return names;
}

} // namespace

bool ProgramEnd::wasKilledFromOutside() const
{
    // HUP, INT, QUIT, KILL and TERM.
    constexpr std::array fromOutside{1, 2, 3, 9, 15};
    return bySignal && std::ranges::count(fromOutside, status - signalBase) > 0;
}

bool ProgramEnd::lackedLibrary() const
{
    return std::bit_cast<std::uint32_t>(status) == libraryNotFound;
}

Text endText(const ProgramEnd& end)
{
    if (end.bySignal) {
        const int signal = end.status - signalBase;
        const auto name = linuxSignals().find(signal);
        return name == linuxSignals().end() ? Text::tr("signal %1", signal)
                                            : Text::tr("signal %1, %2", signal, name->second);
    }
    if (end.status >= -1) {
        return Text::tr("exit status %1", end.status);
    }
    const auto exception = static_cast<std::uint32_t>(end.status);
    const std::string number = "0x" + uppered(hexNumber(exception));
    const auto name = windowsExceptions().find(exception);
    return name == windowsExceptions().end() ? Text::tr("exception %1", number)
                                             : Text::tr("exception %1, %2", number, name->second);
}

} // namespace ks::os
