#pragma once

#include "core/base/system.h"

#include <string>
#include <string_view>

// An archive from Linux may hold names that Windows refuses, such as "12:00.log" or "aux.h", or takes for the same,
// such as "Add.o" and "add.o". In a private folder the bytes at fault become private-use characters, from U+F000.

namespace ks::os {

/// Of one name, or of several with slashes between them.
std::string storedName(std::string_view name, System system = thisSystem);
std::string nameBeforeStoring(std::string_view stored, System system = thisSystem);

/// Such as "nul" and "COM1.txt", which Windows takes for a device in any folder.
bool isDeviceName(std::string_view name);
/// Those that no name may hold on Windows, beside the separators and the control characters.
constexpr std::string_view refusedOnWindows = R"(<>:"|?*)";

} // namespace ks::os
