#pragma once

#include "app/cli/command.h"
#include "core/kernels/device/compilation.h"
#include "core/kernels/sources/kernel_library.h"

namespace ks::cli {

/// The flags of the commands that build a bare source.
class CompilerOptions {
public:
    std::vector<Option> after(std::vector<Option> own);

    /// The log's, then the user's own.
    Result<std::string> options(const Path& source, const kernels::Overrides& overrides, Console& console) const;
    /// `file` is a source or a launch.
    Result<kernels::ProgramSpec> program(const Path& file, kernels::Overrides overrides, Console& console) const;
    std::vector<std::string> includeFolders() const;
    const std::string& kernel() const { return m_kernel; }

private:
    std::string m_options;
    std::vector<Path> m_folders;
    std::string m_kernel;
    std::optional<Path> m_log;
    std::optional<std::int64_t> m_logLine;
};

} // namespace ks::cli
