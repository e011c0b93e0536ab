#pragma once

#include "core/runtime/protocol/journal.h"

namespace ks::kernels {

enum class SizeKind : std::uint8_t { Global, Local };

/// What the user types: NAME=EXPR,EXPR,... or SOURCE#NAME=EXPR,...
struct TypedSizes {
    SizeKind kind = SizeKind::Global;
    /// A source file of a capture, which picks one program.
    Path source;
    std::string kernel;
    std::vector<std::string> formulas;

    std::string text() const;
};

Result<TypedSizes> parseTypedSizes(SizeKind kind, std::string_view text);
/// "gemm: global global_x / 4, global_y; local 8, 8".
Text ruleText(const runtime::SizeRule& rule);

} // namespace ks::kernels
