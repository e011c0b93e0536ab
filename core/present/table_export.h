#pragma once

#include "core/present/row_order.h"

namespace ks::present {

/// Logs and models hold paths, and so the names of their users.
enum class HomePaths : std::uint8_t { Hide, Keep };

/// With Hide, anyone's home folder becomes "~".
std::string exported(const std::string& text, HomePaths homePaths);

/// With a head row. Sizes and times are bare numbers, and text that a spreadsheet would run starts with a quote mark.
std::string toCsv(const Table& table, const RowOrder& rows, HomePaths homePaths = HomePaths::Hide);
/// The cells as they are shown, with tabs between them, for the clipboard.
std::string toTabbed(const Table& table, const RowOrder& rows);

} // namespace ks::present
