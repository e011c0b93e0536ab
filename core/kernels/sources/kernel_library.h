#pragma once

#include "core/kernels/sources/source_file.h"
#include "core/runtime/protocol/build_options.h"

namespace ks::kernels {

/// By its suffix, as opposed to a header.
bool isKernelSource(const Path& path);

/// As readSource, but an empty or a binary file is refused.
Result<std::string> readOverrideFile(const Path& path, const Edits& edits);

/// Whether an override's name is the path of the source that it replaces, and not a kernel's name.
bool namesSourceFile(std::string_view name);

struct Overrides {
    Edits edits;
    /// Each file replaces the whole source that defines the kernel, or the source that is named in its place.
    std::map<std::string, Path> byKernel;
    /// The same, from oneDNN's variable: there, a kernel that is not asked for is no error.
    std::map<std::string, Path> ifPresent;
    /// On top of a launch's own. A tuning does not vary them.
    std::map<std::string, std::string, std::less<>> defines;

    /// Those of both; `byKernel` wins.
    std::map<std::string, Path> named() const;
    /// Null if neither names the kernel.
    const Path* fileFor(const std::string& kernel) const;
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

/// A source in oneDNN or Arm Compute Library finds that tree's headers.
/// `kernel` is the one to be launched: a lone source is taken to define it, even through a macro.
Result<KernelLibrary> loadLibrary(const std::vector<Path>& sources, std::vector<Path> includeFolders,
    const std::string& kernel, const Overrides& overrides);

/// The kernels that the text defines without a macro's help, in order.
std::vector<std::string> kernelsDefinedIn(std::string_view text);

} // namespace ks::kernels
