#pragma once

#include <cstring>
#include <string>

namespace ks::text {

/// Compares runs of digits as numbers, so that "slice2" comes before "slice10".
inline bool naturallyBefore(const std::string& first, const std::string& second)
{
    return ::strverscmp(first.c_str(), second.c_str()) < 0;
}

} // namespace ks::text
