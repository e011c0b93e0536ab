#pragma once

#include <cstdint>
#include <string>

namespace ks::present {

/// Sixteen bytes a line; `origin` is the offset of the first.
std::string hexDump(std::string_view bytes, std::uint64_t origin);

} // namespace ks::present
