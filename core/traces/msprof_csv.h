#pragma once

#include "core/traces/trace_builder.h"

namespace ks {

/// Whether the start of a text has the head row of msprof's `op_summary` or PyTorch-NPU's `kernel_details`.
bool looksLikeMsprof(std::string_view head);

/// One request a row. The separator is that of the head row, and rows above it are passed over.
Result<> readMsprof(TextStream& stream, TraceBuilder& builder, const Task& task);

} // namespace ks
