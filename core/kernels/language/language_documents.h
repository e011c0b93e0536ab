#pragma once

#include "core/kernels/device/compilation.h"
#include "core/runtime/protocol/device_info.h"

#include <set>

namespace ks::kernels {

/// A file as clangd is to see it.
struct LanguageDocument {
    /// Resolved.
    Path path;
    std::string text;
    /// Without any, it only stands in for the file on disk, where another document includes that.
    std::vector<std::string> flags;
    /// What comes before it in the program: the earlier sources, and a header's includer up to that line.
    std::string prefix;
    /// Covers the headers' texts. When that changes, it must be read anew.
    std::string headersDigest;

    bool isAnalysed() const { return !flags.empty(); }
    bool operator==(const LanguageDocument&) const = default;
};

/// What a kernel may use of OpenCL C.
struct Dialect {
    /// As __OPENCL_VERSION__ has it.
    int version = 300;
    /// Without them, all that clang knows.
    std::optional<std::vector<std::string>> extensions;
};

Dialect dialectOf(const runtime::DeviceInfo& device);
/// The files of the program that are to be `analysed`, after those that differ from their files on disk.
Result<std::vector<LanguageDocument>> languageDocumentsOf(
    const ProgramSpec& program, const Dialect& dialect, const std::set<Path>& analysed);

} // namespace ks::kernels
