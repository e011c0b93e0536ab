#pragma once

#include "core/base/text.h"

namespace ks::os {

/// Where the window and the command line keep what they save unasked. Neither folder need exist yet.
Path userDataFolder();
/// For what can be made again.
Path userCacheFolder();

} // namespace ks::os
