#pragma once

#include "core/caches/explain/baseline.h"
#include "core/present/command_line.h"
#include "core/present/html_page.h"
#include "core/text/json.h"

namespace ks::caches {

struct ExplainRequest {
    /// Played in order. "-" is standard input.
    std::vector<Path> traces;
    /// What the cache holds at the start.
    std::vector<Path> entries;
    /// An earlier run, to find the new misses against.
    Path baseline;
    ExplainOptions options;

    bool operator==(const ExplainRequest&) const = default;
};

/// The files of a request as they were read, before any what-if.
struct LoadedTraces {
    std::shared_ptr<const Trace> trace;
    /// Null without a baseline.
    std::shared_ptr<const Trace> baseline;
};

struct ExplainResult {
    ExplainRequest request;
    LoadedTraces loaded;
    std::shared_ptr<const Explanation> explanation;
    std::optional<BaselineComparison> baseline;
};

/// Says why the requests of a trace miss, and what would help. To ask again with other options and no second reading,
/// pass the earlier result's `loaded`.
Result<ExplainResult> explain(const ExplainRequest& request, const Task& task, LoadedTraces loaded = {});
present::CommandLine commandLine(const ExplainRequest& request);
/// All but the traces, for the commands that share these options.
void addCacheOptions(const ExplainRequest& request, present::CommandLine& line);
/// Those named in the request. What is read from a folder is known only from the result.
std::vector<Path> inputsOf(const ExplainRequest& request);

/// The names of the report's tables that a front end treats specially.
constexpr auto causeTableName = "causes";
constexpr auto fixTableName = "fixes";
constexpr auto requestTableName = "requests";

/// Its tables: causes, fixes, with a baseline the new misses, then requests, entries, ranges and capacities.
present::Report report(const ExplainResult& result);
/// For a page that draws `plotsOf` in views of its own.
present::Report reportWithoutPlots(const ExplainResult& result);

text::JsonOut toJson(const ExplainResult& result);
/// One line of `explain --each`.
text::JsonOut requestJson(const Explanation& explanation, std::size_t index);
/// Those of the sources, and of options that do not apply to them.
Problems problemsOf(const Explanation& explanation);

/// Fails if writing `output` would destroy a file that was read.
Result<> refuseToOverwrite(const ExplainResult& result, const Path& output);

} // namespace ks::caches
