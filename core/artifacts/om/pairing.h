#pragma once

#include "core/artifacts/om/model.h"

namespace ks::artifacts::om {

/// For each operator of one model, the same operator in the other, by their indices.
struct Pairing {
    std::vector<std::optional<std::size_t>> inAfter;
    std::vector<std::optional<std::size_t>> inBefore;
};

/// By names where the user's model gave them, and else by structure. A pair always has one type.
Pairing pairOperators(const Model& before, const Model& after);
/// Whether the type, format or stored shape of any of their tensors differs.
bool isReshaped(const Op& before, const Op& after);

} // namespace ks::artifacts::om
