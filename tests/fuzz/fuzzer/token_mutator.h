#pragma once

#include <optional>
#include <random>
#include <string>
#include <string_view>

namespace ks::fuzz {

/// The text with one number, string or bracketed group replaced or repeated. Changing bytes nearly always breaks
/// JSON, and then nothing behind the JSON parser runs. Nothing if the text has no such token.
std::optional<std::string> withTokenChanged(std::string_view text, std::minstd_rand& generator);

} // namespace ks::fuzz
