#pragma once

#include "core/kernels/launch/planner.h"
#include "core/tensor/tensor_desc.h"
#include "core/text/json.h"

namespace ks::kernels {

// Changes to the text of a launch file. They keep its keys and their order.

/// The define that a draft's sizes follow. The kernel gets it too, so it must be none of the kernel's own names.
constexpr const char* draftSizeName = "KS_SIZE";

/// One key or argument a line, as a person would write it.
std::string launchText(const text::JsonOut& launch);
/// What `before` becomes with this value. A text with comments keeps them and its layout; any other is laid out anew.
std::string changedLaunchText(std::string_view before, const text::JsonOut& launch);
/// Fails unless the text is a JSON object.
Result<text::JsonOut> parseLaunchText(std::string_view text);
/// A number where the text is one and reads back the same, else a string.
text::JsonOut numberOrText(std::string_view text);

/// Those of every kernel of a sequence, in order.
std::vector<text::JsonOut*> argumentsIn(text::JsonOut& launch);
/// Replaces the values of an `init` or an `expect`, and keeps its tolerance.
void setContents(text::JsonOut& contents, text::JsonOut values);
/// Changes every path, so that a launch file at `to` names the files that one at `from` did.
void movePaths(text::JsonOut& launch, const Path& from, const Path& to);
/// The same for a launch's text, which keeps its comments.
Result<std::string> movedLaunchText(const std::string& text, const Path& from, const Path& to);

/// With the configuration as its untuned one. A local size that already comes to the same keeps its formulas.
Result<std::string> withConfiguration(std::string_view text, const Configuration& configuration);

/// With the types and shapes of an operator's tensors in its tensors, or else its buffers. Those with `init` and no
/// `expect` are the inputs, in order. The window or the global size comes to cover the last output.
Result<std::string> withTensors(std::string_view text, const std::vector<tensor::TensorDesc>& inputs,
    const std::vector<tensor::TensorDesc>& outputs);

} // namespace ks::kernels
