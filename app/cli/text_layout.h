#pragma once

#include "core/present/table.h"
#include "core/text/json.h"

namespace ks::cli {

std::string painted(const std::string& text, Severity severity, bool colour);

/// In aligned columns, with no character that a terminal would obey. Columns without any text are left out.
std::string layOut(const present::Table& table, bool colour);
std::string layOut(const present::Facts& facts, bool colour);
std::string layOut(const std::vector<text::OutlineNode>& nodes, std::size_t depth = 0);

} // namespace ks::cli
