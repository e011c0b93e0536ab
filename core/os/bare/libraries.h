#pragma once

#include <tl/expected.hpp>

#include <string>
#include <vector>

namespace ks::os {

/// Loads a shared library for good, with every symbol bound. The error is the system's message.
tl::expected<void*, std::string> openLibrary(const std::string& name);
/// Null if the library has none of that name.
void* findInLibrary(void* library, const char* symbol);

/// The file of the OpenCL loader that this program is linked to.
std::string openClLoaderFile();
/// The drivers that Windows' registry names. On Linux there are none, as .icd files name them.
std::vector<std::string> driversInRegistry();

} // namespace ks::os
