#pragma once

#include "core/os/program_output.h"
#include "core/os/scratch_folder.h"
#include "core/runtime/protocol/plan.h"

namespace ks::kernels {

/// The oldest that makes the kernels, and reads the code objects, as we expect.
constexpr int leastLlvm = 22;

/// A program of LLVM's, with its release.
struct LlvmTool {
    Path program;
    int release = 0;
};

/// Runs the vendors' programs in a private folder, each with a time limit. Several threads may use it.
class Toolbox {
public:
    /// What the main text of a program is called there.
    static constexpr const char* sourceName = "input.cl";

    static Result<Toolbox> open(std::chrono::milliseconds limit, Task task);

    Result<> write(const Path& name, std::string_view bytes) const { return m_folder.write(name, bytes); }
    Result<> writeProgram(const runtime::ProgramSource& source) const;
    Result<std::string> read(const Path& name) const;

    Result<os::ProgramOutput> run(const Path& program, std::vector<std::string> arguments) const;
    /// The same for a program that is expected to succeed. It gives the standard output.
    Result<std::string> outputOf(const Path& program, std::vector<std::string> arguments) const;

    /// NAME-22 or a later one, or else a plain NAME that is new enough.
    std::optional<LlvmTool> findLlvm(const std::string& name) const;

private:
    Toolbox(os::ScratchFolder folder, std::chrono::milliseconds limit, Task task);

    os::ScratchFolder m_folder;
    std::chrono::milliseconds m_limit;
    Task m_task;
};

constexpr const char* noCompilerReason = "no_compiler";
/// The error for a compiler that is not installed.
[[nodiscard]] Failure missingTool(std::string_view what, const Text& remedy);

/// The first group of each match, without repeats.
std::vector<std::string> namesMatching(const char* pattern, std::string_view text);

} // namespace ks::kernels
