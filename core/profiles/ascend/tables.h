#pragma once

#include "core/profiles/ascend/process_builder.h"
#include "core/text/text_stream.h"

namespace ks::profiles {

/// Whether the start of a text has the head row of msprof's `op_summary` or torch_npu's `kernel_details`.
bool looksLikeKernelTable(std::string_view head);
/// The same for `api_statistic`.
bool looksLikeApiTable(std::string_view head);

// The separator is that of the head row, and rows above it are passed over.
Result<> readKernelTable(text::TextStream& stream, ProcessBuilder& builder, const Task& task);
Result<> readApiTable(text::TextStream& stream, ProcessBuilder& builder, const Task& task);

} // namespace ks::profiles
