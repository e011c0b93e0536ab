#pragma once

#include "core/caches/importers/msprof/profiled_processes.h"

namespace ks::caches {

/// Whether the start of a text has the head row of msprof's `op_summary` or PyTorch-NPU's `kernel_details`.
bool looksLikeMsprof(std::string_view head);

/// One launch a row. The separator is that of the head row, and rows above it are passed over.
Result<> readMsprof(text::TextStream& stream, TraceBuilder& builder, ProfiledProcesses& processes, const Task& task);

} // namespace ks::caches
