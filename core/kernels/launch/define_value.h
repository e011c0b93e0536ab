#pragma once

#include "core/base/result.h"
#include "core/kernels/launch/configuration.h"

namespace ks::kernels {

/// NAME=VALUE, or NAME for the value 1.
Result<std::pair<std::string, std::string>> parseDefine(std::string_view text);
/// A typed list of values, which may hold calls such as min(a, b). Commas and semicolons part them.
std::vector<std::string_view> splitOutsideBrackets(std::string_view text);

/// What the kernel gets for a define. Pasted as text, 4+4 or 0.5+0.25 would change its meaning in N*2, so an integer
/// expression becomes its value, and a floating one gets brackets. A type, an operator or a statement stays as it is.
std::string valueForKernel(const std::string& written, const Defines& defines);

} // namespace ks::kernels
