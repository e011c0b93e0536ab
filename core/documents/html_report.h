#pragma once

#include "core/caches/explain/explain.h"

namespace ks::documents {

struct HtmlReportRequest {
    /// Its `traces` are the files, of any kind. The rest applies to those that are replayed.
    caches::ExplainRequest files;
    Path output;
    /// Replays the files as one trace, in place of a section for each.
    bool join = false;
    /// The parameters along and down a tuning's heat map. By default those with the most values.
    std::string across;
    std::string down;
    present::HomePaths homePaths = present::HomePaths::Hide;
};

struct HtmlReportResult {
    Path written;
    /// Those of every section, in order.
    Problems problems;
};

/// Writes one HTML page about traces, artifacts and their folders, captures, saved profiles and tuning results.
Result<HtmlReportResult> writeHtmlReport(const HtmlReportRequest& request, const Task& task);
present::CommandLine commandLine(const HtmlReportRequest& request);
present::Report report(const HtmlReportResult& result);
text::JsonOut toJson(const HtmlReportResult& result);

} // namespace ks::documents
