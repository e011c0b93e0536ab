#pragma once

#include "core/kernels/sources/kernel_library.h"
#include "core/runtime/protocol/plan.h"

namespace ks::kernels {

/// Leads from a line in a compiler's log back to the user's file. `#line` would not do: some drivers ignore it.
struct SourceMap {
    struct Span {
        std::uint64_t firstLine = 1;
        Path path;
    };

    /// The parts of the joined source, in order.
    std::vector<Span> spans;
    /// By the name under which each is sent.
    std::map<std::string, Path, std::less<>> headers;
    /// Where an included file was looked for.
    std::vector<Path> searched;
    /// The SHA-256 of each source as it was written.
    std::vector<std::string> sourceDigests;

    SourceLocation locationOf(std::string_view loggedFile, std::uint64_t line, std::uint64_t column) const;
};

struct AssembledProgram {
    runtime::ProgramSource source;
    SourceMap map;
};

/// Joins the sources after `prelude`, and renames the headers so that a worker can keep them in one folder.
AssembledProgram assemble(const KernelLibrary& library, const SourceFile& prelude, std::string options);

/// Covers the text, the headers and the options.
std::string digestOf(const runtime::ProgramSource& source);

} // namespace ks::kernels
