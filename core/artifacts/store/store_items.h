#pragma once

#include "core/artifacts/artifact.h"

namespace ks::artifacts {

// A store's items are alike in a file of their own and in a partition of a model, so both formats use these.

text::JsonOut itemsJson(const std::vector<StoreItem>& items, StoreKind kind);
void addItemFields(FieldCollector& fields, const std::vector<StoreItem>& items, StoreKind kind);
void addItemPayloads(std::vector<PayloadRef>& payloads, const std::vector<StoreItem>& items, const os::FileSlice& file);
void addItemsToDiff(std::vector<DiffItem>& diffItems, const std::vector<StoreItem>& items, StoreKind kind);

} // namespace ks::artifacts
