#pragma once

#include "core/platform/json.h"
#include "core/report/table.h"

namespace ks::cli {

std::string painted(const std::string& text, Tone tone, bool colour);

/// In aligned columns, with no character that a terminal would obey. Columns without any text are left out.
std::string layOut(const Table& table, bool colour);
std::string layOut(const Facts& facts, bool colour);
std::string layOut(const std::vector<OutlineNode>& nodes, std::size_t depth = 0);

} // namespace ks::cli
