#pragma once

#include "core/artifacts/om/model.h"
#include "core/artifacts/store/store_writer.h"

namespace ks::artifacts::om {

/// Fails for a model whose libraries cannot be edited safely, and says why. It must not be damaged.
Result<> checkEditable(const Model& model);

/// Writes the model with the draft's libraries in place of its own, and copies every byte that need not change.
/// Returns warnings about the new libraries.
Result<Problems> saveWithLibraries(const Model& model, const StoreDraft& draft, const Path& output, const Task& task);

} // namespace ks::artifacts::om
