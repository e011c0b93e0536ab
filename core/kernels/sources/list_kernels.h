#pragma once

#include "core/kernels/sources/source_tree.h"
#include "core/present/command_line.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::kernels {

struct KernelListRequest {
    Path folder;
    Overrides overrides;
    /// Only kernels and files that hold this in their name or their text, in any letter case, are listed.
    std::string search;
    /// The tree of an earlier result, so that a search need not read the folder again.
    std::shared_ptr<const SourceTree> scanned;
};

/// A kernel, or a header.
struct ListedSource {
    std::string name;
    const TreeFile* file = nullptr;
    /// The file in effect: the tree's own, or the one that an override names.
    Path path;
    bool overridden = false;
    /// How many other kernels its file defines.
    std::size_t neighbours = 0;
};

struct MatchingLine {
    const TreeFile* file = nullptr;
    std::uint64_t line = 0;
    std::string text;
};

struct KernelList {
    /// The rows point into it.
    std::shared_ptr<const SourceTree> tree;
    Edits edits;
    /// The request's search, without spaces around it.
    std::string search;
    std::vector<ListedSource> kernels;
    std::vector<ListedSource> headers;
    std::vector<MatchingLine> matches;
    Problems problems;
};

/// A row that leads to a file to override, and the kernel that it is wanted for.
struct SourceLink {
    Path file;
    std::string kernel;
};

constexpr const char* matchesTableName = "matches";

Result<KernelList> listKernels(const KernelListRequest& request, const Task& task);
/// With a search, its first table has the lines that match.
present::Report report(const KernelList& list);
text::JsonOut toJson(const KernelList& list);
present::CommandLine commandLine(const KernelListRequest& request);

/// The line with the kernel's name in its head, or 0 where a macro hides that.
std::uint64_t lineOfKernel(const std::string& text, const std::string& kernel);

} // namespace ks::kernels
