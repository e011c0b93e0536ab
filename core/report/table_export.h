#pragma once

#include "core/report/row_order.h"

namespace ks {

/// With a head row. Sizes and times are bare numbers, and text that a spreadsheet would run starts with a quote mark.
std::string toCsv(const Table& table, const RowOrder& rows);
/// The cells as they are shown, with tabs between them, for the clipboard.
std::string toTabbed(const Table& table, const RowOrder& rows);

} // namespace ks
