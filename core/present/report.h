#pragma once

#include "core/present/buffer.h"
#include "core/present/evidence.h"
#include "core/present/graph.h"
#include "core/present/heat_map.h"
#include "core/present/table.h"
#include "core/present/timeline.h"

namespace ks::present {

/// One of the few numbers that a page shows large.
struct KeyFigure {
    Cell value;
    /// It reads on from the value: "launches", "of them conversions".
    Text label;
    Text tip;
};

/// An answer as both front ends show it: one sentence, a few facts, then tables.
struct Report {
    Text headline;
    Severity severity = Severity::None;
    Facts facts;
    std::vector<Table> tables;
    Problems problems;
    std::vector<Plot> plots;
    std::vector<HeatMap> maps;
    /// Pages and HTML show these. A terminal has the same numbers in the headline and the facts.
    std::vector<KeyFigure> figures;
    /// What a page leads with, where the headline would only repeat the figures.
    Text verdict;
    /// How the figures are known, where that can differ.
    std::optional<Evidence> evidence;
    std::shared_ptr<const Timeline> timeline;
    std::shared_ptr<const Graph> graph;
    std::vector<Buffer> buffers;
    /// The table that a page opens on, unless it has a graph. By default the first.
    std::string leadingTable;
    /// The table that `--csv` prints unasked. By default the first.
    std::string csvTable;

    const Text& lead() const { return verdict.empty() ? headline : verdict; }
    /// Without those that the verdict or a figure has said.
    Facts factsAfterLead() const;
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
