#pragma once

#include "core/workspace/cache_study.h"
#include "tests/support/support.h"

namespace ks::test {

/// JSON Lines from shorthand.
std::string traceLines(const std::vector<std::string>& calls);
/// One `create` line of oneDNN 3.6 and later: a matmul with that many rows.
std::string matmulLine(std::string_view state, int rows, std::string_view milliseconds = "2");
/// Three registered models, and on line 5 a call that differs from the one on line 2 in `transpose`.
std::string failedMatchLog();
/// Writes a package whose Abs takes f16 or f32 and gives the same, and returns its folder.
Path writeAbsPackage(const Scratch& scratch);

std::shared_ptr<const Trace> traceOf(const std::string& content, const Path& name = "trace.log");
Explanation explained(const std::string& content, const ExplainOptions& options = {});
/// The shorthand of each request and entry.
std::vector<std::string> callsOf(const Trace& trace);

} // namespace ks::test
