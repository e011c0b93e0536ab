#pragma once

#include "core/artifacts/om/graph.h"

namespace ks::artifacts::om {

/// Replaces coded attribute names and values by their text, and sorts every attribute map by name.
/// A key that the model's own dictionary leaves coded is looked up in that of `first`.
void applyDictionary(ModelDef& model, const ModelDef* first);

} // namespace ks::artifacts::om
