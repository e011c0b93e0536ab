#pragma once

#include "core/artifacts/om/model.h"
#include "core/present/table.h"

namespace ks::artifacts {

constexpr const char* operatorTableName = "operators";

/// The tables of a nested model follow those of its holder. `number`, such as ".1", ends their names.
void addModelTables(
    const std::shared_ptr<const om::Model>& model, const std::string& number, std::vector<present::Table>& tables);
present::Cell digestCell(om::KernelDigest digest);

} // namespace ks::artifacts
