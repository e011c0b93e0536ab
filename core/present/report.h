#pragma once

#include "core/present/heat_map.h"
#include "core/present/table.h"

namespace ks::present {

/// An answer as both front ends show it: one sentence, a few facts, then tables.
struct Report {
    Text headline;
    Severity severity = Severity::None;
    Facts facts;
    std::vector<Table> tables;
    Problems problems;
    std::vector<Plot> plots;
    std::vector<HeatMap> maps;
};

/// How many tables come before the one of that name; all of them if there is none.
std::size_t tablesBefore(const Report& report, std::string_view name);

Cell severityCell(Severity severity);
Table problemTable(std::shared_ptr<const Problems> problems);

/// Sentences in a row.
Text sentences(const std::vector<Text>& parts);
/// Phrases with commas between them.
Text phrases(const std::vector<Text>& parts);

/// Phrases that hold commas, with semicolons between them.
Text clauses(const std::vector<Text>& parts);

/// Adds a fact unless its value is empty.
void addIfKnown(Facts& facts, Text label, Cell value);

} // namespace ks::present
