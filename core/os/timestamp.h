#pragma once

#include <string>

namespace ks::os {

/// ISO 8601 in UTC, with milliseconds, so that later ones sort later.
std::string timestampOfNow();

} // namespace ks::os
