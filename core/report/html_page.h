#pragma once

#include "core/report/report.h"
#include "core/report/table_export.h"

namespace ks {

struct Section {
    std::string title;
    Report report;
};

/// One page that needs no other file and runs no script. Long tables are cut, and say so.
std::string htmlPage(const std::vector<Section>& sections, HomePaths homePaths);

} // namespace ks
