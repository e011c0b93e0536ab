#pragma once

#include "core/kernels/sources/source_map.h"

namespace ks::kernels {

/// Gives the text of a program's lines, as they were compiled.
class ProgramLines {
public:
    /// The source must outlive it.
    ProgramLines(const runtime::ProgramSource& source, const SourceMap& map);

    /// Without its indent. Empty for a line of no file of the program.
    std::string textAt(const SourceLocation& location) const;

private:
    std::map<Path, std::vector<std::string_view>> m_files;
};

/// "copy.cl:7". Empty without a line.
std::string shortPlace(const SourceLocation& location);

} // namespace ks::kernels
