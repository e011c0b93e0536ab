#pragma once

#include "core/present/report.h"
#include "core/present/table_export.h"

namespace ks::present {

struct Section {
    std::string title;
    Report report;
};

/// The most tiles a side that a page's heat map of values has.
constexpr std::size_t pageMapSide = 64;

/// Writes one page that needs no other file and runs no script. Long tables are cut, and say so.
Result<> saveHtmlPage(const Path& output, const std::vector<Section>& sections, HomePaths homePaths);

} // namespace ks::present
