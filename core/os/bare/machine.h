#pragma once

#include "core/base/path.h"

#include <cstdint>
#include <map>

namespace ks::os {

struct MachineNames {
    /// "Linux 6.1 x86_64".
    std::string system;
    std::string host;
    std::string user;
    std::string home;
};
MachineNames machineNames();

/// These two are within what a scheduler or a container allows this process.
std::uint64_t usableCores();
std::uint64_t freeMemory();

/// Whether this process may map so many more bytes.
bool hasAddressSpace(std::size_t bytes);

/// This program's own variables.
std::map<std::string, std::string> ownEnvironment();

} // namespace ks::os
