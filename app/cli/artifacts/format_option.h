#pragma once

#include "app/cli/command.h"
#include "core/artifacts/artifact_format.h"

namespace ks::cli {

/// `--as`, which takes the name of any format.
Option formatOption(const artifacts::ArtifactFormat** target);

} // namespace ks::cli
