#pragma once

#include "core/artifacts/artifact_format.h"

#include <span>

namespace ks::artifacts {

using FormatList = std::span<const ArtifactFormat* const>;

/// In the order in which users see them. Of two that recognise a file, the later one reads it.
FormatList artifactFormats();
/// Null if none has this name, in any letter case.
const ArtifactFormat* formatNamed(std::string_view name);
/// The name for `--as` and for a saved tab. Empty for null, which leaves the choice to the file's content.
std::string forcedFormatName(const ArtifactFormat* format);

} // namespace ks::artifacts
