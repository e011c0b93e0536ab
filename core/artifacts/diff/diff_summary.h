#pragma once

#include "core/artifacts/diff/diff.h"

namespace ks::artifacts {

/// What changed, in two sentences, with its facts and figures. There must be a change.
present::Report summaryOfChanges(const DiffResult& result);
text::JsonOut toJson(const ModelComparison& comparison);

} // namespace ks::artifacts
