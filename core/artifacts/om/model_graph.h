#pragma once

#include "core/artifacts/om/model.h"
#include "core/present/graph.h"

namespace ks::artifacts {

/// The operators of the first table, which holds every subgraph, without the constants.
present::Graph graphOf(const om::Model& model, std::string tableName);

} // namespace ks::artifacts
