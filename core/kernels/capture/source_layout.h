#pragma once

#include "core/kernels/capture/capture.h"

namespace ks::kernels {

/// A build's files as they lie in a capture. Paths are below its folder.
struct SourcePaths {
    /// In the order in which they are joined.
    std::vector<Path> sources;
    std::vector<Path> includeFolders;
};

struct SourceLayout : SourcePaths {
    std::map<Path, std::string> texts;
};

/// Headers keep their places beside each other, so that the sources can stay as they were.
SourceLayout layoutOf(const CapturedBuild& build);
/// Empty for a build without source.
Path sourceFileOf(const CapturedBuild& build);

/// Covers the sources and headers wherever they lay, or else the binary.
std::string digestOf(const runtime::ProgramBuilt& built);

} // namespace ks::kernels
