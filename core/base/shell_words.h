#pragma once

#include "core/base/result.h"

#include <map>

namespace ks {

/// One word of a POSIX shell, whatever it holds.
std::string shellWord(std::string_view word);

/// "A=1 B=\"L['x']\"", to put before a command.
std::string shellAssignments(const std::map<std::string, std::string>& variables);

/// Splits as a shell does, at spaces outside quotes, and expands nothing.
Result<std::vector<std::string>> shellWords(std::string_view line);

} // namespace ks
