#pragma once

#include "core/caches/compiles/compile_answer.h"

namespace ks::caches {

/// With its source location, if another function has the same name.
std::string distinctNameOf(const Compiles& compiles, std::uint32_t function);
/// "dimension 1 of tokens changes".
Text reasonText(const CompileReason& reason);
/// The same with its values, for the whole group.
Text causeText(const CompileAnswer& answer, const CompileGroup& group);
/// What to know or do where no fix applies. Empty where one does.
Text adviceText(const CompileReason& reason, const CompiledFunction& function);
Text fallbackText(const CompileAnswer& answer, const Fallback& fallback);

Text fixText(const CompileAnswer& answer, const CompileFix& fix);
/// Python to paste, one line each. Empty where only the user knows the line.
std::vector<std::string> editOf(const CompileAnswer& answer, const CompileFix& fix);
/// What it costs, or when it falls short. May be empty.
Text cautionText(const CompileAnswer& answer, const CompileFix& fix);

/// "model.py:50", or nothing.
std::string shortLocationText(const SourceLocation& location);

} // namespace ks::caches
