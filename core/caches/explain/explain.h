#pragma once

#include "core/caches/compiles/compile_answer.h"
#include "core/caches/explain/baseline.h"
#include "core/caches/explain/table_names.h"
#include "core/caches/fixes/applicable_fix.h"
#include "core/caches/recorded/recorded_answer.h"
#include "core/present/command_line.h"
#include "core/present/html_page.h"
#include "core/text/json.h"
#include <functional>
#include <variant>

namespace ks::caches {

enum class SourcePart : std::uint8_t { Compiles, Requests };
constexpr auto sourcePartNames = std::to_array<std::string_view>({"compiles", "requests"});

struct ExplainRequest {
    /// Played in order. "-" is standard input.
    std::vector<Path> traces;
    /// What the cache holds at the start.
    std::vector<Path> entries;
    /// An earlier run, to find the new misses against.
    Path baseline;
    ExplainOptions options;
    /// Replays also a source that records its outcomes, as any option does.
    bool needsReplay = false;
    /// Of a source that has both torch.compile's or Triton's compiles and another cache's requests. By default the
    /// requests, but of a capture the compiles.
    std::optional<SourcePart> part;

    bool operator==(const ExplainRequest&) const = default;
};

/// The files of a request as they were read, before any what-if.
struct LoadedTraces {
    std::shared_ptr<const Trace> trace;
    /// Null without a baseline.
    std::shared_ptr<const Trace> baseline;
};

struct ReplayResult {
    ExplainRequest request;
    LoadedTraces loaded;
    std::shared_ptr<const Explanation> explanation;
    std::optional<BaselineComparison> baseline;
};

/// Of a source that states its outcomes and cannot be replayed to them: a profile's host calls, a log of aclnn calls or
/// of compiles, or the JIT compiler's packs.
struct RecordedResult {
    LoadedTraces loaded;
    std::shared_ptr<const RecordedAnswer> answer;
    std::optional<RecordedComparison> baseline;
};

/// Of a source that records only compiles: torch.compile's log or trace, or Triton's cache.
struct CompileResult {
    LoadedTraces loaded;
    std::shared_ptr<const CompileAnswer> answer;
    std::optional<CompileComparison> baseline;
};

using ExplainResult = std::variant<ReplayResult, RecordedResult, CompileResult>;

/// Says why the requests of a trace miss, and what would help. To ask again with other options and no second reading,
/// pass what the earlier result has loaded.
Result<ExplainResult> explain(const ExplainRequest& request, const Task& task, LoadedTraces loaded = {});
/// The same, by a replay whatever the sources record.
Result<ReplayResult> explainByReplay(const ExplainRequest& request, const Task& task, LoadedTraces loaded = {});

const LoadedTraces& loadedBy(const ExplainResult& result);
std::uint64_t missesOf(const ExplainResult& result);
/// Since the baseline. 0 without one.
std::uint64_t newMissesOf(const ExplainResult& result);
/// In the order of its table of fixes.
std::vector<ApplicableFix> applicableFixesOf(const ExplainResult& result);
/// What the sources hold beside what the result explains, if anything.
std::optional<SourcePart> otherPartOf(const ExplainResult& result);
/// Says so, and how to ask for it.
Text otherPartText(SourcePart other);

present::CommandLine commandLine(const ExplainRequest& request);
/// All but the traces, for the commands that share these options.
void addCacheOptions(const ExplainRequest& request, present::CommandLine& line);
/// Those named in the request. What is read from a folder is known only from the result.
std::vector<Path> inputsOf(const ExplainRequest& request);

present::Report report(const ExplainResult& result);
/// Its tables: causes, fixes, with a baseline the new misses, then requests, entries, ranges and capacities.
present::Report report(const ReplayResult& result);
present::Report report(const RecordedResult& result);
present::Report report(const CompileResult& result);
/// For a page that draws `plotsOf` in views of its own.
present::Report reportWithoutPlots(const ReplayResult& result);

text::JsonOut toJson(const ExplainResult& result);
text::JsonOut toJson(const ReplayResult& result);
text::JsonOut toJson(const RecordedResult& result);
text::JsonOut toJson(const CompileResult& result);
/// One line of `explain --each`.
text::JsonOut requestJson(const Explanation& explanation, std::size_t index);
/// All of them, in order.
void forEachRequestJson(const ExplainResult& result, const std::function<void(const text::JsonOut&)>& take);

Problems problemsOf(const ExplainResult& result);
/// Those of the sources, and of options that do not apply to them.
Problems problemsOf(const Explanation& explanation);

/// Fails if writing `output` would destroy a file that was read.
Result<> refuseToOverwrite(const LoadedTraces& loaded, const Path& output);

} // namespace ks::caches
