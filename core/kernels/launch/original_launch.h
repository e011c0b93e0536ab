#pragma once

#include "core/kernels/launch/launch_file.h"

namespace ks::kernels {

/// The launch with which the original source is run against an edited one. Both sides solve the problem as it was last
/// edited: its buffers, scalars and expectations, and the defines that those use. Each side keeps its own source,
/// kernel, options, other defines, sizes and local memory.
///
/// The original's part comes from `kept`, else from the file on disk. With neither, it is the edited launch's.
Result<LaunchFile> originalLaunchOf(const LaunchFile& edited, const Edits& kept);

} // namespace ks::kernels
