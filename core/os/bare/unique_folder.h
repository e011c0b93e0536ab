#pragma once

#include "core/base/path.h"

#include <tl/expected.hpp>

#include <system_error>

namespace ks::os {

/// Makes a folder for this user alone, whose name is `start` and some random letters.
tl::expected<Path, std::error_code> makeUniqueFolder(const Path& start);

} // namespace ks::os
