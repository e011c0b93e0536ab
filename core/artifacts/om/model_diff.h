#pragma once

#include "core/artifacts/diff/diff_item.h"
#include "core/artifacts/om/model.h"

namespace ks::artifacts {

/// `within` is the path of names that leads to a nested model, and empty for the outermost.
Result<> addModelToDiff(
    std::vector<DiffItem>& items, const om::Model& model, const std::string& within, const Task& task);

} // namespace ks::artifacts
