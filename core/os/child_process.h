#pragma once

#include "core/os/other_program.h"

#include <chrono>
#include <fstream>
#include <map>
#include <memory>

class QProcess;

namespace ks::os {

using Deadline = std::chrono::steady_clock::time_point;

struct Invocation {
    Path program;
    std::vector<std::string> arguments;
    /// Variables to set, on top of this program's own.
    std::map<std::string, std::string> environment;
    /// Gets a copy of its standard error, if given.
    Path errorFile;
};

/// A program that is talked to through its standard input and output, from the one thread that started it.
/// No shell is involved. Destroying this ends the program.
class ChildProcess {
public:
    enum class Outcome : std::uint8_t { Done, Ended, TimedOut, Stopped };

    static Result<std::unique_ptr<ChildProcess>> start(const Invocation& invocation);
    ~ChildProcess();

    void write(std::string_view bytes);
    /// Appends exactly `size` bytes to `target`, which grows only as they arrive.
    Outcome read(std::uint64_t size, std::string& target, Deadline deadline, const Task& task);
    void kill();

    /// How the program ended, once it has.
    ProgramEnd ending() const;
    /// The last few lines that it wrote to standard error.
    std::string errorTail();
    /// What it has written to standard error since the last call, up to a mebibyte.
    std::string takeErrors();

private:
    ChildProcess();
    void collectErrors();

    std::unique_ptr<QProcess> m_process;
    std::string m_errorTail;
    std::string m_untakenErrors;
    std::ofstream m_errorCopy;
};

/// The folder of the running program.
Path programFolder();
/// Where the search path has it.
std::optional<Path> findProgram(const std::string& name);

} // namespace ks::os
