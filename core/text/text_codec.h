#pragma once

#include "core/base/result.h"

namespace ks::text {

/// A file's bytes as UTF-8. A byte order mark chooses the encoding and is dropped; bad bytes become U+FFFD.
std::string decodeText(std::string_view bytes);
Result<std::string> readTextFile(const Path& path, std::uint64_t limit);

/// Valid UTF-8 on one line, with no control character that a terminal would obey.
std::string printable(std::string_view text);
/// The same, but line ends and tabs stay.
std::string printableLines(std::string_view text);
/// Terminal columns that printable text takes.
std::size_t displayWidth(std::string_view text);

/// "12,345", with the user's separators.
std::string localNumber(std::uint64_t number);
/// The text in the user's language.
std::string translated(const Text& text);

} // namespace ks::text
