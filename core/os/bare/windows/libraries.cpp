#include "core/os/bare/libraries.h"
#include "core/os/bare/windows/win32.h"

#include <array>
#include <set>

namespace ks::os {
namespace {

constexpr DWORD longestRegistryText = 4096;

using RegistryKey = std::unique_ptr<HKEY__, decltype(&::RegCloseKey)>;

RegistryKey openMachineKey(const std::wstring& name)
{
    HKEY key = nullptr;
    ::RegOpenKeyExW(HKEY_LOCAL_MACHINE, name.c_str(), 0, KEY_READ, &key);
    return {key, &::RegCloseKey};
}

/// Each value's name is a library, and 0 switches it on.
void addKhronosVendors(std::set<std::string>& drivers)
{
    const RegistryKey key = openMachineKey(LR"(SOFTWARE\Khronos\OpenCL\Vendors)");
    for (DWORD index = 0; key; ++index) {
        std::array<wchar_t, longestRegistryText> name{};
        DWORD length = name.size();
        DWORD isOff = 0;
        DWORD size = sizeof(isOff);
        const LSTATUS status = ::RegEnumValueW(
            key.get(), index, name.data(), &length, nullptr, nullptr, reinterpret_cast<BYTE*>(&isOff), &size);
        if (status != ERROR_SUCCESS && status != ERROR_MORE_DATA) {
            return;
        }
        if (status == ERROR_SUCCESS && isOff == 0) {
            drivers.insert(fromWide(name.data()));
        }
    }
}

/// Newer drivers are named by their device. The entry of a card that was taken out stays, but its library goes.
void addDriversOfClass(const std::wstring& deviceClass, std::set<std::string>& drivers)
{
    const RegistryKey key = openMachineKey(LR"(SYSTEM\CurrentControlSet\Control\Class\)" + deviceClass);
    std::array<wchar_t, longestRegistryText> device{};
    for (DWORD index = 0; key && ::RegEnumKeyW(key.get(), index, device.data(), device.size()) == ERROR_SUCCESS;
        ++index) {
        std::array<wchar_t, longestRegistryText> library{};
        DWORD size = sizeof(library);
        const LSTATUS status = ::RegGetValueW(key.get(), device.data(), L"OpenCLDriverName",
            RRF_RT_REG_SZ | RRF_RT_REG_MULTI_SZ, nullptr, library.data(), &size);
        if (status == ERROR_SUCCESS && ::GetFileAttributesW(library.data()) != INVALID_FILE_ATTRIBUTES) {
            drivers.insert(fromWide(library.data()));
        }
    }
}

} // namespace

tl::expected<void*, std::string> openLibrary(const std::string& name)
{
    HMODULE library = ::LoadLibraryW(toWide(name).c_str());
    if (!library) {
        const DWORD error = ::GetLastError();
        return tl::unexpected(error == ERROR_MOD_NOT_FOUND ? "it is missing, or a library that it needs is"
                                                           : "error " + std::to_string(error) + " of Windows");
    }
    return library;
}

void* findInLibrary(void* library, const char* symbol)
{
    return reinterpret_cast<void*>(::GetProcAddress(static_cast<HMODULE>(library), symbol));
}

std::string openClLoaderFile()
{
    std::array<wchar_t, longestRegistryText> name{};
    HMODULE loader = ::GetModuleHandleW(L"OpenCL.dll");
    return loader && ::GetModuleFileNameW(loader, name.data(), name.size()) > 0 ? fromWide(name.data()) : "";
}

std::vector<std::string> driversInRegistry()
{
    constexpr const wchar_t* displayAdapters = L"{4d36e968-e325-11ce-bfc1-08002be10318}";
    constexpr const wchar_t* softwareComponents = L"{5c4c3332-344d-483c-8739-259e934c9cc8}";
    std::set<std::string> drivers;
    addKhronosVendors(drivers);
    addDriversOfClass(displayAdapters, drivers);
    addDriversOfClass(softwareComponents, drivers);
    return {drivers.begin(), drivers.end()};
}

} // namespace ks::os
