#include "core/caches/explain/entries.h"
#include "core/caches/match/compare_pairs.h"
#include "core/caches/select/select.h"
#include "core/documents/html_report.h"
#include "tests/support/traces.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

/// Runs the command line of a request, and gives each line of its JSON without the version.
std::vector<text::Json> answerTo(present::CommandLine line)
{
    const std::vector<std::string> words = line.flag("--json").words();
    std::vector<text::Json> lines = cli(Words(words.begin(), words.end())).jsonLines();
    for (text::Json& each : lines) {
        each.erase("version");
    }
    return lines;
}

std::vector<text::Json> asOnlyLine(const text::JsonOut& json)
{
    text::Json line = text::Json::parse(text::oneLine(json));
    line.erase("version");
    return std::vector<text::Json>(1, line);
}

TEST(CacheCommandLines, ExplainGivesTheAnswerOfItsRequest)
{
    const Scratch scratch;
    const Path trace = scratch.write("run.jsonl", traceLines({"A(f16[1])", "A(f16[9])", "B(f16[2])", "A(f16[1])"}));
    const Path held = scratch.write("held.jsonl", traceLines({"B(f16[2])"}));
    const std::vector<caches::ExplainOptions> choices{
        {.rules = caches::RuleSet::AscendCl, .capacity = 1, .partitionCapacity = 3},
        {.aging = caches::agingNamed("lru-k:3:5"), .withRanges = true},
        {.rules = caches::RuleSet::Exact, .frozen = true, .padding = 8},
    };
    for (const caches::ExplainOptions& options : choices) {
        const caches::ExplainRequest request{
            .traces = {trace, trace}, .entries = {held}, .baseline = held, .options = options};
        EXPECT_EQ(answerTo(commandLine(request)), asOnlyLine(toJson(ok(caches::explain(request, Task())))));
    }
}

TEST(CacheCommandLines, CompareGivesTheAnswerOfItsRequest)
{
    const Scratch scratch;
    // Only exact rules call this a miss.
    const caches::CompareRequest one{
        .entry = {"A(f16[1..8])"}, .request = {"A(f16[4])"}, .rules = caches::RuleSet::Exact};
    const text::JsonOut missed = toJson(ok(caches::compare(one, Task())));
    EXPECT_EQ(missed["match"], false);
    EXPECT_EQ(answerTo(commandLine(one)), asOnlyLine(missed));

    const std::string pair =
        R"({"entry": )" + traceLines({one.entry.text}) + R"(, "request": )" + traceLines({one.request.text}) + "}";
    const caches::ComparePairsRequest pairs{scratch.write("pair.json", pair), caches::RuleSet::Exact};
    EXPECT_EQ(answerTo(commandLine(pairs)), asOnlyLine(missed));
}

TEST(CacheCommandLines, SelectAndEntriesGiveTheAnswersOfTheirRequests)
{
    const Scratch scratch;
    const caches::SelectRequest request{.package = writeAbsPackage(scratch),
        .call = {"|float16/ND/float16/ND/"},
        .opType = "Neg",
        .mode = 1,
        .deterministic = true};
    const caches::SelectResult selection = ok(caches::selectBinary(request, Task()));
    EXPECT_THAT(selection.chips.front().key, StartsWith("Neg/d=1,p=1"));
    EXPECT_EQ(answerTo(commandLine(request)), asOnlyLine(toJson(selection)));

    const caches::EntriesRequest entries{.paths = {scratch.write("one.jsonl", traceLines({"A(f16[1])"}))}};
    const caches::EntriesResult listed = ok(caches::listEntries(entries, Task()));
    EXPECT_EQ(answerTo(commandLine(entries)), asOnlyLine(toJson(listed, listed.events.at(0))));
}

TEST(CacheCommandLines, ReportWritesThePageOfItsRequest)
{
    const Scratch scratch;
    const Path trace = scratch.write("run.jsonl", traceLines({"A(f16[1])", "A(f16[2])"}));
    documents::HtmlReportRequest request{
        .files = {.traces = {trace, trace}, .options = {.capacity = 1}}, .output = scratch / "job.html", .join = true};
    ok(documents::writeHtmlReport(request, Task()));
    request.output = scratch / "command.html";
    ASSERT_EQ(answerTo(commandLine(request)).size(), 1U);
    EXPECT_THAT(contentOf(request.output), AllOf(testing::ContainsRegex(">4<.*requests"), HasSubstr("capacity 1")));
    EXPECT_EQ(contentOf(request.output), contentOf(scratch / "job.html"));
}

} // namespace
} // namespace ks::test
