#pragma once

#include "core/os/file.h"
#include "core/runtime/protocol/include_scan.h"

#include <map>

namespace ks::kernels {

/// Text that stands in for files on disk, by resolved path. The files themselves are never changed.
using Edits = std::map<Path, std::string>;

/// The edit if there is one, else the file. Lines end in LF either way.
Result<std::string> readSource(const Path& path, const Edits& edits);

/// The bytes of the text in the encoding and line ends of `model`. A line that `model` has keeps its very bytes, so
/// comments in a legacy encoding survive. Changing such a line is refused.
Result<std::string> encodedLike(std::string_view model, const std::string& text);
/// Like the file `model`, or else like the file that it replaces.
Result<> saveSource(const Path& path, const std::string& text, const Path& model = {});

} // namespace ks::kernels
