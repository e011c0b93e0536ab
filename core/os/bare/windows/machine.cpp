#include "core/os/bare/machine.h"
#include "core/os/bare/libraries.h"
#include "core/os/bare/windows/win32.h"

#include <algorithm>

namespace ks::os {
namespace {

/// GetVersionEx would give what the program's manifest asks for.
std::string windowsRelease()
{
    const auto ask = reinterpret_cast<LONG(WINAPI*)(OSVERSIONINFOW*)>(
        findInLibrary(::GetModuleHandleW(L"ntdll.dll"), "RtlGetVersion"));
    OSVERSIONINFOW release{.dwOSVersionInfoSize = sizeof(OSVERSIONINFOW)};
    ask(&release);
    return std::to_string(release.dwMajorVersion) + "." + std::to_string(release.dwMinorVersion) + "."
        + std::to_string(release.dwBuildNumber);
}

} // namespace

MachineNames machineNames()
{
    std::map<std::string, std::string> variables = ownEnvironment();
    return {.system = "Windows " + windowsRelease() + " x86_64",
        .host = variables["COMPUTERNAME"],
        .user = variables["USERNAME"],
        .home = variables["USERPROFILE"]};
}

std::uint64_t usableCores()
{
    return std::max<DWORD>(::GetActiveProcessorCount(ALL_PROCESSOR_GROUPS), 1);
}

std::uint64_t freeMemory()
{
    MEMORYSTATUSEX memory{.dwLength = sizeof(MEMORYSTATUSEX)};
    return ::GlobalMemoryStatusEx(&memory) ? memory.ullAvailPhys : UINT64_MAX;
}

bool hasAddressSpace(std::size_t bytes)
{
    void* probe = ::VirtualAlloc(nullptr, bytes, MEM_RESERVE, PAGE_NOACCESS);
    return probe && ::VirtualFree(probe, 0, MEM_RELEASE);
}

std::map<std::string, std::string> ownEnvironment()
{
    const std::unique_ptr<wchar_t, decltype(&::FreeEnvironmentStringsW)> block(
        ::GetEnvironmentStringsW(), &::FreeEnvironmentStringsW);
    std::map<std::string, std::string> variables;
    for (std::wstring_view setting = block.get(); !setting.empty(); setting = std::to_address(setting.end()) + 1) {
        // A name may start with the sign, as "=C:" does, which holds that drive's current folder.
        if (const std::size_t equals = setting.find(L'=', 1); equals != std::wstring_view::npos) {
            variables.emplace(fromWide(setting.substr(0, equals)), fromWide(setting.substr(equals + 1)));
        }
    }
    return variables;
}

} // namespace ks::os
