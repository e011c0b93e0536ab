#pragma once

#include "core/descriptor/descriptor.h"

namespace ks::caches {

/// Reads "OpType: Add, InputDesc[0]: [TensorDesc] ... Attr: {axis = 1}" as AscendCL logs it. A tensor's memory type and
/// constant flag, where set, become the attributes "input 0 memtype" and "input 0 isConst".
/// Of a text that is cut, it keeps what precedes the cut. One that is cut between two tensors looks whole, so the
/// caller says if it must go on.
std::optional<descriptor::Descriptor> parseAscendClOp(std::string_view text, bool mustGoOn = false);

/// Where that text starts in what a user has pasted, with or without the start of its log line.
std::optional<std::string_view> ascendClOpTextIn(std::string_view pasted);

} // namespace ks::caches
