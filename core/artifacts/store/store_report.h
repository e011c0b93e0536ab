#pragma once

#include "core/artifacts/store/store_writer.h"
#include "core/present/report.h"

namespace ks::artifacts {

present::Report storeReport(const std::shared_ptr<const Store>& store);
Text storeHeadline(const Store& store);
present::Facts storeFacts(const Store& store);

/// The items of a store or a model, each leading to its bytes in `file`.
present::Table itemTable(
    StoreKind kind, const std::shared_ptr<const std::vector<StoreItem>>& items, const os::FileSlice& file);
/// Its one table is named "items".
present::Report draftReport(const StoreDraft& draft);

} // namespace ks::artifacts
