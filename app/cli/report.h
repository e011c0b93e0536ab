#pragma once

#include "app/cli/command.h"

namespace ks::cli {

/// One page may answer several questions, so this command belongs to none of them.
CommandPtr reportCommand();

} // namespace ks::cli
