#pragma once

#include "core/base/result.h"

namespace ks::cli {

/// For a file that inspect or verify has refused: if another command opens it, the error names that command.
Error withRightCommand(Error error, const Path& path);

} // namespace ks::cli
