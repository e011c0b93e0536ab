#pragma once

#include "core/caches/compiles/compile_answer.h"

namespace ks::caches {

using FixKind = CompileFix::Kind;

/// A list with commas, of the arguments whose sizes or whole numbers PyTorch is to keep symbolic.
constexpr auto dynamicSourcesVariable = "TORCH_COMPILE_DYNAMIC_SOURCES";

/// One for each kind and name. docs/framework-rules.md has the rule by which each is priced.
std::vector<CompileFix> compileFixesOf(const CompileAnswer& answer);

/// The fix that ends compiles of this reason, if one does.
std::optional<FixKind> fixKindFor(const CompileReason& reason, const CompiledFunction& function);

} // namespace ks::caches
