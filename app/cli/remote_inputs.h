#pragma once

#include "app/cli/command.h"

namespace ks::cli {

/// Reaches each HOST:PATH that an option names as a file to open, and puts its full name in its place.
Result<> reachRemoteInputs(const std::vector<Option>& options, const Task& task);

} // namespace ks::cli
