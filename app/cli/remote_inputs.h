#pragma once

#include "app/cli/command.h"

namespace ks::cli {

/// Reaches each HOST:PATH that an option names as a file to open, and puts its full name in its place.
/// On Windows it first expands wildcards. An output that looks like one gets a note, as it is not.
Result<> reachRemoteInputs(const std::vector<Option>& options, Console& console);

} // namespace ks::cli
