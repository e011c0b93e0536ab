#pragma once

#include "core/kernels/isa/toolbox.h"

namespace ks::kernels {

/// Fails with what to install.
Result<LlvmTool> findClang(const Toolbox& tools);
/// One of libclc's libraries of OpenCL's built-in functions. Fails with what to install.
Result<Path> findLibclc(const LlvmTool& clang, const std::string& name);

/// A run of clang on the toolbox's program.
struct ClangCommand {
    std::vector<std::string> arguments;
    /// The user's options that are left out. Clang would take some for files to write, or for plugins to load.
    std::vector<std::string> droppedOptions;

    explicit ClangCommand(const std::string& options);
    void add(std::initializer_list<std::string> more) { arguments.insert(arguments.end(), more); }
    void linkBitcode(const Path& library) { add({"-Xclang", "-mlink-builtin-bitcode", "-Xclang", library.utf8()}); }
};

} // namespace ks::kernels
