#pragma once

#include "core/text/json.h"

namespace ks::text {

// JSON that people write and comment: from // or # to the end of the line, and from /* to */.

/// With spaces in place of the comments, so that every line and column stays where it was.
std::string withoutComments(std::string_view text);
/// The text of the comments, run together and without its spaces.
std::string commentsOf(std::string_view text);

/// The text, changed only where its value differs from `value`, and with all of its comments. Without them it must
/// parse, as an object or a list. `spell` writes the values that are new.
std::string rewrittenJson(std::string_view text, const JsonOut& value, std::string (*spell)(const JsonOut&));

} // namespace ks::text
