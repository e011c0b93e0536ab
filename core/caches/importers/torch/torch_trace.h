#pragma once

#include "core/caches/importers/trace_builder.h"
#include "core/text/text_stream.h"

namespace ks::caches {

/// The reason of the error for a trace in which nothing was compiled, as those of Inductor's helpers are.
constexpr std::string_view noCompileReason = "no_compile";

/// Whether the start of a text is that of a file which TORCH_TRACE has written.
bool looksLikeTorchTrace(std::string_view head);

/// It keeps no payload but the reasons of recompiles, so a trace of any length takes little memory.
Result<> readTorchTrace(text::TextStream& stream, TraceBuilder& builder, const Task& task);

} // namespace ks::caches
