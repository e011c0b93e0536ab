#pragma once

#include "core/base/result.h"
#include "core/base/task.h"

#include <map>

namespace ks::os {

/// A program of the user's, which is run and not talked to.
struct OtherProgram {
    /// Passed on byte for byte. No shell is involved.
    std::vector<std::string> command;
    /// Empty for the current one.
    Path folder;
    /// Variables to set, on top of this program's own.
    std::map<std::string, std::string> environment;
    /// Takes all that it prints. Without it, it shares this program's terminal and gets its signals.
    Path outputFile;
};

constexpr int signalBase = 128;

struct ProgramEnd {
    /// As a shell gives it: 128 more than the signal, if one has ended the program.
    int status = 0;
    bool bySignal = false;
};

/// Fails if there is nothing to start.
Result<> checkRunnable(const OtherProgram& program);
/// A stopped task asks the program to end, and kills it after three seconds.
Result<ProgramEnd> runToEnd(const OtherProgram& program, const Task& task);

/// "signal 11, Segmentation fault", or "exit status 1".
Text endText(const ProgramEnd& end);

} // namespace ks::os
