#pragma once

#include "core/kernels/sources/kernel_library.h"

namespace ks::kernels {

struct OneDnnLayout {
    /// The folder of ocl_kernel_list.cpp.in.
    Path kernelRoot;
    /// Where the names of headers start: src.
    Path includeRoot;
    /// From 3.6 on.
    bool hasOverrides = false;

    /// Whether the library has a header of this name compiled in.
    bool hasHeader(const std::string& name) const;
};

/// The oneDNN tree that a file or folder lies in, or that a folder is the top of.
std::optional<OneDnnLayout> oneDnnAround(const Path& path);
/// The names that oneDNN's build finds in a text. Its pattern knows no comments and no capital letters.
std::vector<std::string> oneDnnKernelsIn(std::string_view text);

struct TreeFile {
    /// Resolved.
    Path path;
    /// The path below the tree's root; in oneDNN, below src.
    std::string name;
    bool isHeader = false;
    std::string text;
    std::vector<std::string> kernels;
    /// As they are spelled.
    std::vector<std::string> includes;
};

struct SourceTree {
    Path root;
    std::optional<OneDnnLayout> oneDnn;
    /// By name.
    std::vector<TreeFile> files;
    Problems problems;

    /// The first that defines it, or null.
    const TreeFile* fileOfKernel(const std::string& kernel) const;
    /// By a kernel's name, a file's name or its end, or a path.
    Result<const TreeFile*> find(const std::string& name) const;
    /// Warns of each override whose kernel or file is not there.
    Problems problemsWith(const Overrides& overrides) const;
};

/// The .cl files below a folder, and the headers that they use or lie beside.
Result<SourceTree> scanTree(const Path& folder, const Task& task);
/// The one .cl file below the folder that defines each kernel, in their order and without repeats.
Result<std::vector<Path>> findSourcesOf(
    const std::vector<std::string>& kernels, const Path& folder, const Edits& edits);
/// It stops at the first.
bool holdsKernelSources(const Path& folder, const Task& task);

} // namespace ks::kernels
