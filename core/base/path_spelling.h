#pragma once

#include "core/base/system.h"

#include <string>
#include <string_view>

namespace ks {

/// How a Path holds a name. On Windows that is with slashes, a capital drive letter, and no mark for long names.
std::string plainSpelling(std::string name, System system);

/// The start of a plain spelling that leads to no parent: "/", "HOST:/", and on Windows "C:/" and "//server/share/".
/// It is empty for a relative name.
std::string_view rootOf(std::string_view name, System system);

} // namespace ks
