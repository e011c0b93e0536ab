#pragma once

#include "core/caches/compiles/compile_answer.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::caches {

using SharedCompileAnswer = std::shared_ptr<const CompileAnswer>;

/// Without the tables and the problems.
present::Report compileSummary(const CompileAnswer& answer);

/// Causes, fixes, with a baseline the new compiles, then each compile, and a trace's kinds of record. In
/// compile_tables.cpp.
std::vector<present::Table> compileTables(
    const SharedCompileAnswer& answer, const std::optional<CompileComparison>& baseline);

// These are in compile_json.cpp.
text::JsonOut toJson(const CompileAnswer& answer);
text::JsonOut toJson(const CompileAnswer& answer, const CompileComparison& baseline);
/// One line of `explain --each`.
text::JsonOut requestJson(const CompileAnswer& answer, const Compilation& compilation, std::uint64_t index);

} // namespace ks::caches
