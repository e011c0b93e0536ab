#pragma once

#include "core/platform/file.h"

#include <map>

namespace ks {

constexpr std::uint64_t maxSourceBytes = 64 * mebibyte;
constexpr std::size_t maxHeaders = 4096;

/// Text that stands in for files on disk, by resolved path. The files themselves are never changed.
using Edits = std::map<Path, std::string>;

/// The edit if there is one, else the file. Lines end in LF either way.
Result<std::string> readSource(const Path& path, const Edits& edits);

/// Over an existing file it keeps that file's line ends, and refuses if reading it lost bytes that are not UTF-8.
Result<> saveSource(const Path& path, const std::string& text);

struct Overrides {
    Edits edits;
    /// Each file replaces the whole source that defines the kernel.
    std::map<std::string, Path> byKernel;
};

/// An `#include` whose file was found.
struct Include {
    ByteRange name; ///< in the including text, with its quotes or brackets
    std::size_t header = 0;
};

struct SourceFile {
    Path path;
    std::string text;
    std::vector<Include> includes;
};

/// The sources of one program and every header that they reach, with overrides laid on top.
struct KernelLibrary {
    std::vector<SourceFile> sources;
    std::vector<SourceFile> headers;
    std::vector<Path> includeFolders;
};

/// `kernel` is the one to be launched: a lone source is taken to define it, even through a macro.
Result<KernelLibrary> loadLibrary(const std::vector<Path>& sources, std::vector<Path> includeFolders,
    const std::string& kernel, const Overrides& overrides);

/// The one .cl file below the folder that defines the kernel.
Result<Path> findSourceOf(const std::string& kernel, const Path& folder, const Edits& edits);

/// A worker reads no folder of the user's, so `-I` is taken out of the options. Its folders, joined to `base`, are
/// added to `folders`.
std::string takeIncludeFolders(const std::string& options, const Path& base, std::vector<Path>& folders);

/// The kernels that the text defines without a macro's help, in order.
std::vector<std::string> kernelsDefinedIn(std::string_view text);

} // namespace ks
