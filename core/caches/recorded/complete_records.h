#pragma once

#include "core/caches/recorded/records.h"
#include "core/caches/replay/trace.h"

namespace ks::caches {

/// After the last file: puts the processes in order, and gives each process of a CANN log, in the trace and in the
/// records alike, both its single-operator calls and its other records.
Records completed(Records records, Trace& trace);

} // namespace ks::caches
