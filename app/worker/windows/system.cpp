#include "app/worker/system.h"
#include "core/os/bare/windows/win32.h"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <array>
#include <optional>
#include <thread>

// The size of every thread's stack is in the program's header; see app/CMakeLists.txt.

namespace ks::worker {
namespace {

constexpr std::size_t mostBytesAtOnce = 1U << 20U;

LONG WINAPI endWithException(EXCEPTION_POINTERS* exception)
{
    os::terminateOwnProcess(exception->ExceptionRecord->ExceptionCode);
}

int privateCopyOf(int descriptor)
{
    const int copy = ::_dup(descriptor);
    ::SetHandleInformation(os::handleOf(copy), HANDLE_FLAG_INHERIT, 0);
    return copy;
}

/// Drivers bring C libraries of their own, which ask Windows for the standard streams.
void replaceStream(int descriptor, DWORD which, int replacement)
{
    ::_dup2(replacement, descriptor);
    ::_close(replacement);
    ::SetStdHandle(which, os::handleOf(descriptor));
}

/// Nothing once the writer is gone and all has been read.
std::optional<DWORD> waitingBytes(int descriptor)
{
    DWORD count = 0;
    if (!::PeekNamedPipe(os::handleOf(descriptor), nullptr, 0, nullptr, &count, nullptr)) {
        return std::nullopt;
    }
    return count;
}

} // namespace

void prepareProcess()
{
    ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    ::SetUnhandledExceptionFilter(endWithException);
}

bool isStartedByHand()
{
    DWORD mode = 0;
    return ::GetConsoleMode(::GetStdHandle(STD_INPUT_HANDLE), &mode);
}

void exitAtOnce(int status)
{
    os::terminateOwnProcess(static_cast<DWORD>(status));
}

ClientPipes takeClientPipes()
{
    const ClientPipes pipes{privateCopyOf(0), privateCopyOf(1)};
    replaceStream(0, STD_INPUT_HANDLE, ::_open("NUL", _O_RDONLY));
    return pipes;
}

int pipeOwnOutput()
{
    std::array<int, 2> ends{};
    if (::_pipe(ends.data(), mostBytesAtOnce, _O_BINARY | _O_NOINHERIT) != 0) {
        throw std::system_error(errno, std::generic_category(), "pipe");
    }
    replaceStream(1, STD_OUTPUT_HANDLE, ends[1]);
    return ends[0];
}

// Windows cannot wait on a pipe of this kind, so these two look at it now and then.

bool awaitBytes(int descriptor, std::chrono::milliseconds limit)
{
    constexpr std::chrono::milliseconds pause{20};
    for (; waitingBytes(descriptor) == 0; limit -= pause) {
        if (limit.count() <= 0) {
            return false;
        }
        std::this_thread::sleep_for(pause);
    }
    return true;
}

bool awaitHangUp(int descriptor, std::chrono::milliseconds limit)
{
    std::this_thread::sleep_for(limit);
    return !waitingBytes(descriptor);
}

std::size_t readSome(int descriptor, std::span<char> target)
{
    DWORD count = 0;
    const auto wanted = static_cast<DWORD>(std::min(target.size(), mostBytesAtOnce));
    return ::ReadFile(os::handleOf(descriptor), target.data(), wanted, &count, nullptr) ? count : 0;
}

std::size_t writeSome(int descriptor, std::span<const char> bytes)
{
    DWORD count = 0;
    const auto wanted = static_cast<DWORD>(std::min(bytes.size(), mostBytesAtOnce));
    return ::WriteFile(os::handleOf(descriptor), bytes.data(), wanted, &count, nullptr) ? count : 0;
}

} // namespace ks::worker
