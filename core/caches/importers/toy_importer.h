#pragma once

#include "core/caches/importers/importer.h"

namespace ks::caches {

/// Lines such as "toyjit: miss Add(f16[8])", anywhere in a program's output.
const Importer& toyImporter();

} // namespace ks::caches
