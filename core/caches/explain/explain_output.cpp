#include "core/base/strings.h"
#include "core/caches/compiles/compile_report.h"
#include "core/caches/explain/explain.h"
#include "core/caches/recorded/recorded_json.h"
#include "core/caches/recorded/recorded_summary.h"
#include "core/caches/recorded/recorded_tables.h"
#include "core/present/problem_json.h"
#include "core/present/units.h"

namespace ks::caches {

namespace {

template <class Recorded>
void addBaselineFact(present::Report& made, const Recorded& result)
{
    if (const auto& baseline = result.baseline) {
        made.facts.push_back({Text::tr("Since the baseline"),
            {Text::tr("new misses: %1; it had %2 in all", present::countText(baseline->newMisses),
                 present::countText(baseline->missesBefore)),
                baseline->newMisses > 0 ? Severity::Warning : Severity::Success}});
    }
}

template <class Recorded>
text::JsonOut recordedResultJson(const Recorded& result)
{
    const Trace& trace = *result.loaded.trace;
    text::JsonOut json = toJson(*result.answer);
    json["skipped_rows"] = trace.skippedRows;
    json["broken_lines"] = trace.brokenLines;
    if (result.baseline) {
        json["baseline"] = toJson(*result.answer, *result.baseline);
    }
    present::addProblems(json, trace.problems);
    return json;
}

void addOtherPart(Problems& problems, const ExplainResult& result)
{
    if (const auto other = otherPartOf(result)) {
        problems.push_back({Severity::Note,
            present::sentences(
                {otherPartText(*other), Text::tr("See them with --only %1.", nameAt(*other, sourcePartNames))})});
    }
}

} // namespace

present::Report report(const ExplainResult& result)
{
    present::Report made = std::visit([](const auto& each) { return report(each); }, result);
    addOtherPart(made.problems, result);
    return made;
}

present::Report report(const CompileResult& result)
{
    present::Report made = compileSummary(*result.answer);
    made.tables = compileTables(result.answer, result.baseline);
    addBaselineFact(made, result);
    made.problems = result.loaded.trace->problems;
    return made;
}

present::Report report(const RecordedResult& result)
{
    present::Report made = recordedSummary(*result.answer);
    made.tables = recordedTables(result.answer, result.baseline);
    addBaselineFact(made, result);
    if (!result.answer->variants.empty()) {
        made.leadingTable = "variants";
        made.csvTable = "causes";
    }
    made.problems = result.loaded.trace->problems;
    return made;
}

text::JsonOut toJson(const ExplainResult& result)
{
    return std::visit([](const auto& each) { return toJson(each); }, result);
}

text::JsonOut toJson(const RecordedResult& result)
{
    return recordedResultJson(result);
}

text::JsonOut toJson(const CompileResult& result)
{
    return recordedResultJson(result);
}

void forEachRequestJson(const ExplainResult& result, const std::function<void(const text::JsonOut&)>& take)
{
    if (const auto* replayed = std::get_if<ReplayResult>(&result)) {
        for (std::size_t index = 0; index < replayed->explanation->requests.size(); ++index) {
            take(requestJson(*replayed->explanation, index));
        }
        return;
    }
    std::uint64_t index = 0;
    if (const auto* compiled = std::get_if<CompileResult>(&result)) {
        for (const Compilation& each : compiled->answer->compiles->compilations) {
            for (std::uint64_t repeat = 0; repeat < each.count && index < maxTraceEvents; ++repeat) {
                take(requestJson(*compiled->answer, each, index++));
            }
        }
        return;
    }
    const RecordedAnswer& answer = *std::get<RecordedResult>(result).answer;
    for (const CallPlace place : answer.calls) {
        const RecordedCall& call = answer.callAt(place);
        for (std::uint64_t repeat = 0; !call.isStray && repeat < call.count && index < maxTraceEvents; ++repeat) {
            take(requestJson(answer, place, index++));
        }
    }
}

Problems problemsOf(const ExplainResult& result)
{
    const auto* replayed = std::get_if<ReplayResult>(&result);
    Problems problems = replayed ? problemsOf(*replayed->explanation) : loadedBy(result).trace->problems;
    addOtherPart(problems, result);
    return problems;
}

} // namespace ks::caches
