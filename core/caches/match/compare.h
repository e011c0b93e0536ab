#pragma once

#include "core/caches/importers/entry_source.h"
#include "core/caches/match/rules.h"
#include "core/present/command_line.h"
#include "core/present/report.h"
#include "core/text/json.h"

namespace ks::caches {

struct CompareRequest {
    /// What the cache holds.
    DescriptorInput entry;
    /// What is asked for.
    DescriptorInput request;
    /// By default AscendCL's if either side is text from its log, else GE's.
    std::optional<RuleSet> rules;
};

struct CompareResult {
    descriptor::Descriptor entry;
    descriptor::Descriptor request;
    RuleSet rules = RuleSet::Ge;
    descriptor::Comparison comparison;
    /// Of a miss: the entry, changed to serve the request, if any can.
    std::optional<descriptor::Descriptor> smallestChange;
    /// Why a hit cannot be promised: a side is cut short, and the difference may lie past the cut.
    std::optional<Text> whyUndecided;
};

/// Says whether a cache entry serves a request, and why not.
Result<CompareResult> compare(const CompareRequest& request, const Task& task);
/// The same, for descriptors that have been read.
CompareResult compareDescriptors(
    const descriptor::Descriptor& entry, const descriptor::Descriptor& request, RuleSet rules);
present::CommandLine commandLine(const CompareRequest& request);
/// Every difference, and the smallest change to the entry that would match.
present::Report report(const CompareResult& result);
text::JsonOut toJson(const CompareResult& result);

} // namespace ks::caches
