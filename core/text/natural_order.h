#pragma once

#include <string_view>

namespace ks::text {

/// Compares runs of digits as numbers, so that "slice2" comes before "slice10". A run that starts with 0 counts as a
/// fraction. This is the order of glibc's strverscmp, which Windows lacks.
bool naturallyBefore(std::string_view first, std::string_view second);

} // namespace ks::text
