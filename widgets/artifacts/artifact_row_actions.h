#pragma once

#include "widgets/common/row_actions.h"

namespace ks {

/// For rows that are kernels or libraries.
std::vector<RowAction> artifactRowActions(Navigator& navigator);
/// False if the row is neither.
bool followPayloadRow(Navigator& navigator, const present::RowLinks& links);

} // namespace ks
