#pragma once

#include "widgets/common/row_actions.h"
#include "widgets/workbench.h"

namespace ks {

/// For rows that hold a descriptor, or two to compare.
std::vector<RowAction> descriptorRowActions(Workbench& workbench);
/// False unless the descriptors are what the row is about.
bool followDescriptorRow(Workbench& workbench, const present::Table& table, const present::RowLinks& links);

} // namespace ks
