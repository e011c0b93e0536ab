#pragma once

#include "core/artifacts/om/summary.h"

namespace ks::artifacts {

void addModelJson(text::JsonOut& json, const om::Model& model);

text::JsonOut toJson(const std::vector<om::NamedTensor>& tensors);

} // namespace ks::artifacts
