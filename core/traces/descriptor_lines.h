#pragma once

#include "core/traces/trace_builder.h"

namespace ks {

/// Our own descriptors, one a line.
Result<> readDescriptorLines(TextStream& stream, TraceBuilder& builder, const Task& task);

} // namespace ks
