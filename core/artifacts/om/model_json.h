#pragma once

#include "core/artifacts/om/model.h"

namespace ks::artifacts {

void addModelJson(text::JsonOut& json, const om::Model& model);

} // namespace ks::artifacts
