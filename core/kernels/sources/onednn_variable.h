#pragma once

#include "core/kernels/sources/source_tree.h"

namespace ks::kernels {

constexpr const char* overrideVariableName = "runtime_kernel_overrides";
/// oneDNN ignores a value of this many bytes or more.
constexpr std::size_t overrideVariableLimit = 1024;

struct VariableEntry {
    std::string kernel;
    std::string path;

    bool operator==(const VariableEntry&) const = default;
};

/// The entries that oneDNN would use: nothing is trimmed or unquoted, and the first of a name wins.
std::vector<VariableEntry> parseOverrideVariable(std::string_view value);
std::string overrideVariableOf(const std::vector<VariableEntry>& entries);

/// Sets the variable in a POSIX shell.
std::string shellAssignment(std::string_view value);
/// The value of such a line. Any other text is the value itself.
std::string assignedValue(std::string_view line);

/// What oneDNN would make of the variable, and of the files that it names.
Problems checkOverrideVariable(const SourceTree& tree, std::string_view value);
/// What it would make of this text in place of `original`, when it asks for these kernels.
Problems checkOverrideText(const OneDnnLayout& layout, const std::string& original,
    const std::vector<std::string>& kernels, const SourceFile& replacement);

} // namespace ks::kernels
