#pragma once

#include "core/kernels/launch/launch_form.h"
#include "core/text/json.h"

namespace ks::kernels {

/// A value of a launch as its form shows it.
std::string spelledForForm(FormField::Kind kind, const text::JsonOut& value);
/// What the user has typed, as the value that takes the place of `before`.
Result<text::JsonOut> typedInForm(FormField::Kind kind, std::string_view text, const text::JsonOut& before);

} // namespace ks::kernels
