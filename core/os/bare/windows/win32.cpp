#include "core/os/bare/windows/win32.h"

#include <io.h>

#include <cstdlib>

namespace ks::os {

std::wstring toWide(std::string_view utf8)
{
    std::wstring wide(utf8.size(), L'\0');
    const auto size = static_cast<int>(utf8.size());
    wide.resize(static_cast<std::size_t>(::MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size)));
    return wide;
}

std::string fromWide(std::wstring_view wide)
{
    std::string utf8(3 * wide.size(), '\0');
    utf8.resize(static_cast<std::size_t>(::WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()),
        utf8.data(), static_cast<int>(utf8.size()), nullptr, nullptr)));
    return utf8;
}

Handle owned(HANDLE handle)
{
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

HANDLE handleOf(int descriptor)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as a number.
    return descriptor < 0 ? INVALID_HANDLE_VALUE : reinterpret_cast<HANDLE>(::_get_osfhandle(descriptor));
}

std::error_code lastError()
{
    switch (const DWORD error = ::GetLastError()) {
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_PATHNAME:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME: return std::make_error_code(std::errc::no_such_file_or_directory);
    case ERROR_DIRECTORY: return std::make_error_code(std::errc::not_a_directory);
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return std::make_error_code(std::errc::device_or_resource_busy);
    case ERROR_BAD_EXE_FORMAT: return std::make_error_code(std::errc::executable_format_error);
    default:
        const std::error_condition known = std::system_category().default_error_condition(static_cast<int>(error));
        return {known.category() == std::generic_category() ? known.value() : EIO, std::generic_category()};
    }
}

void terminateOwnProcess(DWORD status)
{
    ::TerminateProcess(::GetCurrentProcess(), status);
    std::abort();
}

} // namespace ks::os
