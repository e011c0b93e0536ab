#pragma once

#include <cstdint>

namespace ks {

/// For rules and words that differ. Calls to the system itself belong in the posix and windows folders of core/os.
enum class System : std::uint8_t { Linux, Windows };

#ifdef _WIN32
constexpr System thisSystem = System::Windows;
#else
constexpr System thisSystem = System::Linux;
#endif

constexpr bool onWindows = thisSystem == System::Windows;

} // namespace ks
