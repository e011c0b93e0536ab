#include "core/base/native_path.h"
#include "tests/support/traces.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

/// What `explain` may say of each kind of source.
class Sources : public testing::Test {
protected:
    static text::Json answerTo(const Path& source, Words arguments = {})
    {
        arguments.insert(arguments.begin(), {"explain", "--json", source});
        return cli(arguments).json();
    }

    Scratch scratch;
};

TEST_F(Sources, AKernelTableCountsShapesAndNeverCompiles)
{
    const Path table = scratch.write("kernel_details.csv", kernelTable({8, 16, 8, 24}));
    const std::string words = cli({"explain", table}).out;
    EXPECT_THAT(words, AllOf(StartsWith("4 launches, 3 distinct shapes"), HasSubstr("2 new shapes of Abs")));
    EXPECT_THAT(words, Not(testing::ContainsRegex("[0-9] compile|capacity")));
    EXPECT_THAT(answerTo(table)["suggestions"], IsEmpty());
    EXPECT_EQ(answerTo(table, {"--suggest", scratch / "ranges.jsonl"})["suggestions"][0]["kind"], "ranges");
}

TEST_F(Sources, EachRankOfAProfileHasItsOwnCache)
{
    for (const std::string rank : {"0", "1", "2", "3"}) {
        const Path profile = "run/node_10" + rank + "_20260302100000_ascend_pt";
        scratch.write(profile / "ASCEND_PROFILER_OUTPUT/kernel_details.csv", kernelTable({8, 16, 8, 24}));
        scratch.write(profile / "PROF_1/mindstudio_profiler_output/op_summary_1.csv", kernelTable({8, 16, 8, 24}));
    }
    const text::Json answer = answerTo(scratch / "run");
    EXPECT_EQ(answer["processes"].size(), 4U);
    EXPECT_EQ(answer["requests"], 16);
    EXPECT_EQ(answer["hits"], 4);
}

TEST_F(Sources, APackageServesTheLaunchesThatItsKeysFit)
{
    const Path package = writeAbsPackage(scratch);
    for (const auto& [format, misses] : {std::pair("ND", 0), std::pair("NCL", 0), std::pair("FRACTAL_NZ", 2)}) {
        const Path table = scratch.write("kernel_details.csv", kernelTable({8, 16}, format));
        EXPECT_EQ(answerTo(table, {"--entries", package, "--frozen"})["misses"], misses) << format;
    }
}

TEST_F(Sources, ARealProfileMissesOnlyTheOperatorsThatItsPackageLacks)
{
    SKIP_WITHOUT_SHARED();
    const text::Json answer = answerTo(sharedPath("corpus/traces/msprof/kernel_details-llm.csv"),
        {"--entries", sharedPath("corpus/packs/cann-8.1-built-in"), "--frozen"});
    EXPECT_EQ(answer["misses"], 85);
    for (const text::Json& cause : answer["causes"]) {
        EXPECT_EQ(cause["cause"], "first_use") << cause["op_type"];
    }
}

TEST_F(Sources, AFolderOfPacksHasNoHitRateAndNoCapacity)
{
    for (const auto& [name, rows] : {std::pair("a", "8"), std::pair("b", "16"), std::pair("c", "8")}) {
        scratch.writePack(Path("packs") / name,
            R"({"supportInfo": {"simplifiedKey": "Abs/d=0,p=0/1,2/1,2", "inputs": [{"dtype": "float16",
                "format": "ND", "shape": [)"
                + std::string(rows) + "]}]}}");
    }
    const std::string words = cli({"explain", scratch / "packs"}).out;
    EXPECT_THAT(words, StartsWith("Built kernels: 3; distinct descriptors: 2"));
    EXPECT_THAT(words, Not(testing::ContainsRegex("% hit|capacity")));
    const text::Json answer = answerTo(scratch / "packs");
    EXPECT_EQ(answer["hits"], 0);
    EXPECT_TRUE(answer["capacity_needed"].is_null());
}

TEST_F(Sources, AModelMissesNothingButAgainstOtherEntries)
{
    SKIP_WITHOUT_SHARED();
    const Path model = sharedPath("corpus/om/nanotrack-head-cann8.0.om");
    EXPECT_EQ(answerTo(model)["misses"], 0);
    const Path other = scratch.write("other.jsonl", traceLines({"Other(f16[1])"}));
    EXPECT_EQ(answerTo(model, {"--entries", other, "--frozen"})["misses"], 77);
    ASSERT_EQ(cli({"report", model, "-o", scratch / "model.html"}).status, 0);
    EXPECT_THAT(contentOf(scratch / "model.html"), AllOf(HasSubstr("Ascend310B4"), Not(HasSubstr("misses"))));
}

TEST_F(Sources, ALogReadsAlikeHoweverItIsCompressed)
{
    const std::string log = matmulLine("cache_miss", 1) + matmulLine("cache_hit", 1) + matmulLine("cache_miss", 2);
    for (const auto& [program, suffix] :
        {std::pair("gzip", ".gz"), std::pair("xz", ".xz"), std::pair("bzip2", ".bz2"), std::pair("zstd", ".zst")}) {
        const Path plain = scratch.write(Path(program) / "run.log", log);
        ASSERT_EQ(runProgram("/usr/bin/env", {program, plain}).status, 0) << program;
        std::filesystem::remove(toNative(plain));
        const Path packed = plain.utf8() + suffix;
        EXPECT_EQ(answerTo(packed)["misses"], 2) << program;
        EXPECT_EQ(answerTo(scratch / program)["misses"], 2) << program;
        const std::string bytes = contentOf(packed);
        const Finished cut = cli({"explain", scratch.write("cut.log", bytes.substr(0, bytes.size() - 6))});
        EXPECT_THAT(cut.err, HasSubstr("cannot be read to its end")) << program;
    }
}

TEST_F(Sources, AFolderOfLogsDropsNoRankWhateverItsName)
{
    for (const char* name : {"r0.log", "rank.1", "worker", "node-b.trace"}) {
        scratch.write(Path("logs") / name, oneDnnHeader() + matmulLine("cache_miss", 1));
    }
    EXPECT_EQ(answerTo(scratch / "logs")["processes"].size(), 4U);
}

TEST_F(Sources, RotatedLogsArePlayedOldestFirst)
{
    scratch.write("logs/run.log.2", oneDnnHeader() + matmulLine("cache_miss", 1));
    scratch.write("logs/run.log.1", matmulLine("cache_miss", 2));
    scratch.write("logs/run.log", matmulLine("cache_hit", 1) + matmulLine("cache_hit", 2));
    scratch.write("logs/notes.txt", "no log");
    const auto outcomes = cli({"explain", "--json", "--each", "--simulate", scratch / "logs"}).jsonLines();
    ASSERT_EQ(outcomes.size(), 4U);
    EXPECT_THAT(outcomes[0]["source"]["path"].get<std::string>(), testing::EndsWith("run.log.2"));
    EXPECT_EQ(outcomes[2]["hit"], true);
    EXPECT_EQ(outcomes[3]["hit"], true);
}

} // namespace
} // namespace ks::test
