#pragma once

#include "core/kernels/sources/source_file.h"
#include "core/text/json_field.h"

namespace ks::kernels {

// Texts in a saved file, as a list of {file, lines}, so that it diffs well. Paths are relative to `savedIn`.
text::JsonOut editsJson(const Edits& edits, const Path& savedIn);
Result<Edits> readEdits(const text::JsonField& list, const Path& savedIn);

Result<std::string> readLines(const text::JsonField& field);

} // namespace ks::kernels
