#pragma once

#include "core/base/result.h"

#include <map>
#include <variant>

namespace ks::os {

/// We talk to the program through its standard input and output, and collect its standard error.
struct Piped {
    /// Gets all of its standard error, if given.
    Path errorCopy;
};

/// The program reads nothing, and all that it prints goes to a file.
struct OutputToFile {
    Path file;
};

/// The program shares our terminal and gets our signals, as if a shell had started it.
struct SharedTerminal {};

/// What to start. No shell is involved, and every word is passed on byte for byte.
struct Invocation {
    /// A name without a slash is looked up on the search path.
    Path program;
    std::vector<std::string> arguments;
    /// Variables to set, on top of this program's own.
    std::map<std::string, std::string> environment;
    /// Empty for the current one.
    Path folder;
    std::variant<Piped, OutputToFile, SharedTerminal> streams;
    /// By the program's descriptor: ours that it gets in place of what `streams` gives it.
    std::map<int, int> descriptors;
};

/// A line that starts the same in a POSIX shell.
std::string shellCommand(const Invocation& invocation);

/// Fails unless the first word of the command names a program that can be started from the folder.
Result<> checkRunnable(const std::vector<std::string>& command, const Path& folder);

/// How the user starts one of Kernelscope's programs in the system's shell.
std::string typedNameOfOwn(const std::string& program);

/// What to do about a missing program. Advice that names Debian's packages is of no use on Windows.
Text installAdvice(Text onLinux);

/// The folder of the running program.
Path programFolder();
/// Where the search path has it.
std::optional<Path> findProgram(const std::string& name);

} // namespace ks::os
