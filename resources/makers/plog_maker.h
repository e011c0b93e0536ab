#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ks::make {

/// One line of a CANN log, with its newline.
std::string plogLine(std::string_view level, std::string_view module, int pid, std::string_view rest);

struct FaultRecipe {
    std::string kernel;
    int pid = 4100;
    int task = 17;
    /// How far each core had run from the kernel's entry.
    std::vector<std::uint64_t> offsets{0x1a0};
    /// The first word of the error code.
    std::uint64_t code = 0x800000;
    /// Where the failing transfer was, as its unit's register holds it.
    std::uint64_t failedAt = 0x188;
};

/// The lines with which the runtime reports that a vector kernel failed.
std::string faultLog(const FaultRecipe& recipe);

} // namespace ks::make
