#pragma once

#include "core/caches/importers/trace_builder.h"

namespace ks::caches {

/// A record that has been read as `entry`. One of a capture's also says what its build cost.
Result<> addDescriptorRecord(const text::Json& record, const descriptor::Entry& entry, TraceBuilder& builder);

/// Our own descriptors, one a line.
Result<> readDescriptorLines(text::TextStream& stream, TraceBuilder& builder, const Task& task);

} // namespace ks::caches
