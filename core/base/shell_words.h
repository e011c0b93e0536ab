#pragma once

#include "core/base/result.h"
#include "core/base/system.h"

#include <map>

namespace ks {

/// One word of a POSIX shell, whatever it holds.
std::string shellWord(std::string_view word);

/// One word of a Windows program's command line, which its C library splits.
std::string windowsArgument(std::string_view word);

/// One word to paste into the system's own shell. On Windows that is the Command Prompt.
std::string typedWord(std::string_view word, System system = thisSystem);
std::string typedWords(const std::vector<std::string>& words);

/// "A=1 B=\"L['x']\"", to put before a command.
std::string shellAssignments(const std::map<std::string, std::string>& variables);

/// Splits as a shell does, at spaces outside quotes, and expands nothing.
Result<std::vector<std::string>> shellWords(std::string_view line);

} // namespace ks
