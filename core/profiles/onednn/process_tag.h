#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ks::profiles {

/// What a launcher writes before each line to say which process printed it.
struct ProcessTag {
    /// Empty if there is none.
    std::string_view text;
    std::optional<std::int64_t> rank;
    std::optional<std::int64_t> pid;
    /// A form such as "[1,0]<stdout>:". Others, such as "3: " or a host's name, may be a counter or any other output.
    bool isCertain = false;
};

/// A timestamp is not a tag.
ProcessTag processTagIn(std::string_view prefix);

} // namespace ks::profiles
