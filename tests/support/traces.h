#pragma once

#include "core/caches/explain/explain.h"
#include "tests/support/support.h"

namespace ks::test {

/// JSON Lines from shorthand.
std::string traceLines(const std::vector<std::string>& calls);
/// The line with which each process begins its log.
std::string oneDnnHeader();
/// One `create` line of oneDNN 3.6 and later: a matmul with that many rows.
std::string matmulLine(std::string_view state, int rows, std::string_view milliseconds = "2");
/// Three registered models, and on line 5 a call that differs from the one on line 2 in `transpose`.
std::string failedMatchLog();
/// One line of a CANN log, from the main thread of that process.
std::string cannLine(int pid, const std::string& message, std::string_view seconds = "16.000");
/// A float16 tensor in ND as AscendCL prints it.
std::string ascendClTensor(const std::string& dims, int storageFormat = -1, int memoryType = 0);
/// An operator with one input and one output as AscendCL prints it.
std::string ascendClOp(const std::string& type, const std::string& tensor, const std::string& attributes = "");
/// The lines of a call that is compiled for, which starts at second 10 and ends at `doneAt`.
std::string compiledCall(int pid, const std::string& type, const std::string& op, std::string_view doneAt = "11.000");

/// A profile's kernel table with one launch of Abs for each of the row counts.
std::string kernelTable(const std::vector<int>& rows, const std::string& format = "ND");

/// Writes a package whose Abs takes f16 or f32 and gives the same, and returns its folder.
Path writeAbsPackage(const Scratch& scratch);
/// The same for ascend910b, beside an ascend310p whose Abs takes only f16.
Path writeTwoChipPackage(const Scratch& scratch);

std::shared_ptr<const caches::Trace> traceOf(const std::string& content, const Path& name = "trace.log");
caches::Explanation explained(const std::string& content, const caches::ExplainOptions& options = {});
/// The shorthand of each request and entry.
std::vector<std::string> callsOf(const caches::Trace& trace);

} // namespace ks::test
