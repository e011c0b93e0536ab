#pragma once

#include "core/runtime/protocol/journal.h"

namespace ks::layer {

/// A source with every header that it reaches, read now: programs delete theirs after the build. `given` are the
/// headers of clCompileProgram.
runtime::CompileUnit unitOf(std::string text, const std::string& options, std::vector<runtime::HeaderFile> given);

} // namespace ks::layer
