#pragma once

#include <windows.h>

#include <chrono>
#include <memory>
#include <string>
#include <system_error>

namespace ks::os {

/// Bytes that are not UTF-8, and halves of a character, become U+FFFD.
std::wstring toWide(std::string_view utf8);
std::string fromWide(std::wstring_view wide);

struct HandleCloser {
    void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Null for a failure, which some calls give as INVALID_HANDLE_VALUE.
Handle owned(HANDLE handle);
HANDLE handleOf(int descriptor);

/// Windows counts a file's times in tenths of a microsecond since 1601.
using FileTicks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
constexpr FileTicks ticksAt1970{116'444'736'000'000'000};

/// GetLastError as the nearest errno, so that messages are the same on every system and in every language.
std::error_code lastError();

/// Runs no library's clean-up, as ExitProcess would.
[[noreturn]] void terminateOwnProcess(DWORD status);

} // namespace ks::os
