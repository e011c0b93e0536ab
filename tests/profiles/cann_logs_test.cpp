#include "core/caches/explain/explain.h"
#include "core/profiles/logs/inspect_log.h"
#include "core/profiles/logs/log_header.h"
#include "resources/makers/plog_maker.h"
#include "tests/support/generators.h"
#include "tests/support/profiles.h"
#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

using make::plogLine;

std::string compileLine(const std::string& kernel, const std::string& length)
{
    return plogLine("INFO", "TEFUSION", 370,
        "[fusion.cc:1]370 Finish compile result{single op compile success. kernel[" + kernel
            + "] module[x], time:2023-07-13 07:41:09.1/" + length + "}");
}

TEST(LogHeader, IsFoundBehindAnyPrefix)
{
    EXPECT_TRUE(rc::check([] {
        const auto prefix =
            *rc::gen::element<std::string>("", "plog-1.log:17:", "(Worker pid=3) [rank0]: ", "[ERROR] see ", "[");
        const int pid = between(-1, 4'000'000);
        const std::string line = prefix + plogLine("EVENT", "RUNTIME", pid, "[a.cc:1]5 f:(x,y)");
        const auto header = profiles::findLogHeader(std::string_view(line).substr(0, line.size() - 1));
        RC_ASSERT(header.has_value());
        RC_ASSERT(header->start == prefix.size());
        RC_ASSERT(header->pid == pid);
        RC_ASSERT((header->level == "EVENT" && header->module == "RUNTIME" && header->rest == "[a.cc:1]5 f:(x,y)"));
    }));
    EXPECT_FALSE(profiles::findLogHeader("[INFO] main(1): started"));
}

TEST(CannLogs, AFilterKeepsALineWithThoseThatGoOnFromIt)
{
    const Scratch scratch;
    const Path log = scratch.write("plog.log",
        plogLine("ERROR", "GE", 1, "first") + "goes on\n" + plogLine("INFO", "GE", 1, "second")
            + plogLine("ERROR", "FE", 2, "third"));
    const auto linesFor = [&](const profiles::LogFilter& filter) {
        const profiles::InspectedLog read = ok(profiles::inspectLog({.paths = {log}, .filter = filter}, Task()));
        std::vector<std::uint64_t> numbers;
        std::ranges::transform(read.lines, std::back_inserter(numbers), &profiles::LogLine::number);
        return numbers;
    };
    EXPECT_THAT(linesFor({.level = "error"}), ElementsAre(1, 2, 4));
    EXPECT_THAT(linesFor({.level = "ERROR", .module = "ge"}), ElementsAre(1, 2));
    EXPECT_THAT(linesFor({.pid = 2}), ElementsAre(4));
}

TEST(CannLogs, WithoutEvidenceTheSettingThatIsReallyMissingIsNamed)
{
    const Scratch scratch;
    const auto reasonFor = [&](const Path& name, const std::string& log) {
        return caches::explain({.traces = {scratch.write(name, log)}}, Task()).error().reason;
    };
    const std::string info = plogLine("INFO", "GE", 1, "a model ran");
    EXPECT_EQ(reasonFor("errors.log", plogLine("ERROR", "GE", 1, "failed")), "level");
    EXPECT_EQ(reasonFor("info.log", info), "no_calls");
    EXPECT_EQ(reasonFor("run/plog/plog-1.log", info), "run_log");
    EXPECT_EQ(reasonFor("moved.log", info + plogLine("INFO", "TDT", 1, "get ASCEND_GLOBAL_LOG_LEVEL []")), "run_log");
}

TEST(CannLogs, EachCompileCountsOnceWithItsTime)
{
    const Scratch scratch;
    const std::string first = compileLine("te_add_" + std::string(64, 'a'), "0:00:01.150000");
    const text::Json answer = explainJson(
        scratch.write("plog.log", first + first + compileLine("te_add_" + std::string(64, 'b'), "0:01:15.063988")));
    EXPECT_EQ(answer["cache"], "jit");
    EXPECT_EQ(causesIn(answer), "first_use 1, unknown 1");
    EXPECT_EQ(answer["processes"][0]["compiles"]["time_us"], 76'213'988);
}

TEST(CannLogs, ManyLogsWithoutEvidenceGiveOneWarning)
{
    const Scratch scratch;
    scratch.write("plog-1.log", compileLine("te_add_" + std::string(64, 'a'), "0:00:01.150000"));
    for (const int pid : {2, 3, 4}) {
        scratch.write("plog-" + std::to_string(pid) + ".log", plogLine("INFO", "GE", pid, "a model ran"));
    }
    const present::Report made = report(ok(caches::explain({.traces = {scratch.path()}}, Task())));
    ASSERT_EQ(made.problems.size(), 1);
    EXPECT_THAT(made.problems.front().message.english(), StartsWith("3 logs say nothing of a cache"));
}

TEST(JitFolders, SayWhichOperatorKeepsCompiling)
{
    const Scratch scratch;
    for (int variant = 0; variant < 30; ++variant) {
        const std::string name =
            (variant == 0 ? "te_add_" : "te_select_") + std::string(62, 'c') + std::to_string(10 + variant);
        scratch.writePack("kernel_meta/" + name, text::Json{{"blockDim", 1 + variant % 2}}.dump());
    }
    const present::Report made = report(ok(caches::explain({.traces = {scratch / "kernel_meta"}}, Task())));
    EXPECT_EQ(made.verdict.english(), "select keeps compiling: 29 of the 30 kernels are its variants.");
    EXPECT_EQ(made.tables.front().name, "variants");
    EXPECT_EQ(explainJson(scratch / "kernel_meta")["variants"][0],
        R"({"op_type": "select", "count": 29, "binaries": 1, "block_dims": [1, 2]})"_json);
}

} // namespace
} // namespace ks::test
