#pragma once

#include "core/kernels/sources/source_file.h"

#include <vector>

namespace ks::kernels {

// CLBlast and others keep each source inside a raw string of C++, so that the host's code can include it.

bool isWrappedSource(std::string_view text);
/// With spaces in place of the string's marks, so that every line and column stays.
std::string unwrappedSource(std::string text);
/// Such a source cannot include others, so the host joins several. This gives the source after those that define the
/// names which it uses, from its own folder and the one above. Any other source comes alone.
std::vector<Path> withCompanions(const Path& source, const Edits& edits);

} // namespace ks::kernels
