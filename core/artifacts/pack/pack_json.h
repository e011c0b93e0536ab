#pragma once

#include "core/artifacts/pack/pack.h"

namespace ks::artifacts {

void addPackJson(text::JsonOut& json, const Pack& pack);

} // namespace ks::artifacts
