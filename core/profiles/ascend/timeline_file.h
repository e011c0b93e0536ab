#pragma once

#include "core/profiles/ascend/process_builder.h"
#include "core/text/text_stream.h"

namespace ks::profiles {

/// Whether a text starts like a list of Chrome trace events.
bool looksLikeTimeline(std::string_view head);

/// Reads `trace_view.json` or `msprof_*.json`: CANN's calls, the task queue, the steps and the device's tasks.
/// With `takesKernels`, the tasks that look like kernels stand in for a kernel table.
Result<> readTimeline(text::TextStream& stream, bool takesKernels, ProcessBuilder& builder, const Task& task);

} // namespace ks::profiles
