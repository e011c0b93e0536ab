#pragma once

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

namespace ks::runtime {

/// What came of opening one driver, in a process of its own.
struct IcdState {
    /// Empty for a library that no .icd file names.
    std::string file;
    std::string library;
    bool loaded = false;
    /// The dynamic linker's message, the entry point that is missing, or the signal.
    std::string reason;
    /// It has crashed or hung, and would do the same to any program that uses the loader.
    bool endsItsProcess = false;
    std::uint64_t devices = 0;

    static auto fields(auto& self)
    {
        return std::tie(self.file, self.library, self.loaded, self.reason, self.endsItsProcess, self.devices);
    }
    bool operator==(const IcdState&) const = default;
};

struct Variable {
    std::string name;
    std::string value;

    static auto fields(auto& self) { return std::tie(self.name, self.value); }
    bool operator==(const Variable&) const = default;
};

/// How OpenCL is installed on the worker's machine.
constexpr const char* windowsVendorsKey = R"(HKEY_LOCAL_MACHINE\SOFTWARE\Khronos\OpenCL\Vendors)";

struct DriverList {
    /// "Linux 6.1 x86_64".
    std::string system;
    std::string loader;
    bool loaderHasLayers = false;
    /// Only those that loaders and drivers read.
    std::vector<Variable> variables;
    /// Where the loader looks for .icd files, or on Windows the key of the registry.
    std::string vendors;
    std::vector<IcdState> icds;
    /// Vendors' libraries that are installed, but that the loader is not told of.
    std::vector<IcdState> unregistered;
    /// These three are sent only so that a report can leave them out.
    std::string home;
    std::string user;
    std::string hostName;

    static auto fields(auto& self)
    {
        return std::tie(self.system, self.loader, self.loaderHasLayers, self.variables, self.vendors, self.icds,
            self.unregistered, self.home, self.user, self.hostName);
    }
};

} // namespace ks::runtime
