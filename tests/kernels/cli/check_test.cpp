#include "tests/kernels/cli/launch_fixture.h"

namespace ks::test {
namespace {

std::vector<std::string> summaries(const text::Json& answer)
{
    std::vector<std::string> lines;
    for (const text::Json& finding : answer["findings"]) {
        std::set<int> numbers;
        for (const text::Json& location : finding["places"]) {
            numbers.insert(location["line"].get<int>());
        }
        lines.push_back(
            text::Json{finding["kind"], Path(finding["file"].get<std::string>()).fileName(), numbers, finding["count"]}
                .dump());
    }
    return lines;
}

TEST_F(Launches, ACheckGroupsItsFindingsAtTheUsersLines)
{
    const auto found = [&](const std::string& body) {
        return summaries(answer({"check", launchOf(body, R"({"defines": {"T": "a b"}})")}, 1));
    };
    EXPECT_THAT(found("out[i + 2] = 1;"), ElementsAre(R"(["invalid_write","k.cl",[3],2])"));
    EXPECT_THAT(found("local int t[64];\nt[i] = i;\nout[i] = t[63 - i];"),
        testing::Contains(StartsWith(R"(["data_race","k.cl",[4,5],)")));
    EXPECT_THAT(found("if (i < 32) {\nbarrier(CLK_LOCAL_MEM_FENCE);\nout[i] = 1; }"),
        ElementsAre(R"(["divergence","k.cl",[4],1])"));
    scratch.write("put.h", "\nout[i] = out[i - 64];\n");
    EXPECT_THAT(found("#include \"put.h\""), testing::Contains(R"(["invalid_read","put.h",[2],64])"));
}

TEST_F(Launches, ACheckRaisesNoFalseAlarm)
{
    EXPECT_THAT(summaries(answer({"check",
                    launchOf("local int t[64]; t[i] = out[i]; barrier(CLK_LOCAL_MEM_FENCE); out[i] = t[63 - i];")})),
        IsEmpty());
    EXPECT_THAT(summaries(answer({"check",
                    launchOf("if (i < 8) { int4 v; v.x = i; v.y = out[40]; v.z = out[41]; v.w = out[42];\n((global "
                             "int4*)out)[i] = v; }")})),
        IsEmpty());
    EXPECT_THAT(summaries(answer({"check", samplePath("blend/blend.json"), "--timeout", "200"})), IsEmpty());
    EXPECT_THAT(answer({"check", samplePath("matmul/gemm.json"), "--quick", "--timeout", "200"})["limits"],
        ElementsAre("only the first and the last work-group ran"));
}

TEST_F(Launches, ACheckTakesAllOfALargeBufferForInitialised)
{
    const std::string large = R"({"args": [{"name": "out", "buffer": "i32", "count": 3000000, "init": {"iota": 0}}]})";
    EXPECT_THAT(summaries(answer({"check", launchOf("out[i] += out[2999999 - i];", large)})), IsEmpty());
}

TEST_F(Launches, ACheckNamesTheElementAndLeadsWithTheCause)
{
    const auto first = [&](const std::string& body) {
        const text::Json finding = answer({"check", launchOf(body)}, 1)["findings"][0];
        return text::Json{finding["kind"], finding["buffer"], finding["index"], finding["elements"]}.dump();
    };
    EXPECT_EQ(first("if (i == 9) out[i + 60] = 1;"), R"(["invalid_write","out",69,64])");
    EXPECT_EQ(first("if (i == 0) out[1] = out[i - 2];"), R"(["invalid_read","out",-2,64])");
    EXPECT_THAT(
        first("local int tile[64];\ntile[i] = i;\nout[i] = tile[63 - i];"), StartsWith(R"(["data_race","tile",)"));
}

TEST_F(Launches, ACheckComputesRightlyWithIntegersThatTheOptimiserNarrows)
{
    EXPECT_THAT(
        summaries(answer(
            {"check",
                launchOf(
                    "int x = out[i]; switch (i & 3) { case 0: out[i] = x + 1; break;\n"
                    "case 1: out[i + 64] = x * 7; break;\ncase 2: out[i] = x / 3; break; default: out[i] = x - 3; }")},
            1)),
        ElementsAre(R"(["invalid_write","k.cl",[4],16])"));
    // Each index is i only if the vector's comparisons give single bits.
    for (const std::string ones : {"(v < 99) & 1", "-(v < 99)", "(v < 99) + 2", "((v < 99) ^ (v > -9)) + 1"}) {
        const std::string launch =
            launchOf("volatile int4 kept = (int4)(i, i + 1, i + 2, i + 3); int4 v = kept;\nkept = " + ones
                + "; out[i + kept.y - 1] = 1;");
        EXPECT_THAT(summaries(answer({"check", launch})), IsEmpty()) << ones;
    }
}

TEST_F(Launches, ACheckTakesTheHintsThatClblastGives)
{
    const text::Json checked = answer({"check",
        launchOf("#if __has_builtin(__builtin_assume)\n__builtin_assume(i % 1 == 0 && out[i] < 99);\n#endif\nout[i] += "
                 "1;")});
    EXPECT_EQ(checked.dump(), R"({"findings":[],"limits":[],"version":1})");
}

TEST_F(Launches, ACheckThatCannotFinishIsNoPass)
{
    EXPECT_THAT(
        refusal("timeout", {"check", launchOf("while (((volatile global int*)out)[0] == 0) {}"), "--timeout", "0.3"}),
        HasSubstr("--quick"));
    EXPECT_THAT(refusal("device", {"check", launchOf("")}, {"PATH=" + scratch.path().utf8()}),
        HasSubstr("install the package oclgrind"));
}

class FaultyKernels : public Launches {
protected:
    std::string faulty(const std::string& name, const std::string& changes = "{}") const
    {
        text::Json launch = text::Json::parse(
            R"({"args": [{"name": "out", "buffer": "i32", "count": 64}, {"name": "n", "scalar": "i32", "value": 64}]})");
        launch.update({{"source", vectorPath("faulty-kernels/" + name + ".cl")}, {"kernel", name}});
        launch.update(text::Json::parse(changes));
        return launchOf("", launch.dump());
    }
};

TEST_F(FaultyKernels, AreRefusedWithTheCause)
{
    EXPECT_THAT(refusal("build", {"run", faulty("syntax_error"), onCpu}), HasSubstr("syntax_error.cl:4:34: "));
    EXPECT_THAT(refusal("build", {"run", faulty("header_error"), onCpu}), HasSubstr("header_error.h:4:16: "));
    EXPECT_EQ(answer({"run", faulty("header_error", R"({"defines": {"SCALE": 2}})"), onCpu})["printf"], "");
    const text::Json moved{
        {"source", scratch.write("far/moved.cl", contentOf(vectorPath("faulty-kernels/header_error.cl")))}};
    EXPECT_THAT(refusal("build", {"run", faulty("header_error", moved.dump()), onCpu}),
        AllOf(HasSubstr("header_error.h"), HasSubstr("searched: " + (scratch / "far").utf8())));
    EXPECT_THAT(
        refusal("launch", {"run", faulty("reqd_size"), onCpu}), AllOf(HasSubstr("32 x 1 x 1"), HasSubstr("64")));
    expectTooMuchLocalMemory({"run", faulty("local_too_big"), onCpu}, "67108864");
    EXPECT_THAT(refusal("crash", {"run", faulty("barrier_divergence"), onCpu}),
        AllOf(HasSubstr("signal 11"), HasSubstr("barrier")));
    EXPECT_THAT(refusal("timeout", {"run", faulty("hang", R"({"global": 1, "local": 1})"), "--timeout", "0.5", onCpu}),
        HasSubstr("after 0.5 s"));
}

TEST_F(FaultyKernels, AreFoundOutByARunOrACheck)
{
    EXPECT_EQ(answer({"run", faulty("off_by_one", R"({"global": 128})"), onCpu}, 1)["buffers"][0]["overrun_bytes"], 4);
    EXPECT_THAT(summaries(answer({"check", faulty("off_by_one", R"({"global": 128})")}, 1)),
        ElementsAre(R"(["invalid_write","off_by_one.cl",[6],1])"));
    EXPECT_THAT(
        summaries(answer({"check", faulty("crash")}, 1)), ElementsAre(R"(["invalid_write","crash.cl",[5],64])"));
    EXPECT_THAT(summaries(answer({"check", faulty("data_race")}, 1)),
        testing::Contains(StartsWith(R"(["data_race","data_race.cl",[7,9],)")).Times(1));
    EXPECT_THAT(summaries(answer({"check", faulty("barrier_divergence")}, 1)),
        testing::Contains(R"(["divergence","barrier_divergence.cl",[9],1])"));
    EXPECT_THAT(summaries(answer({"check", faulty("uninitialised_read")}, 1)),
        ElementsAre(R"(["uninitialised","uninitialised_read.cl",[11],32])"));
    EXPECT_THAT(summaries(answer({"check", faulty("divide_by_zero")})), IsEmpty());

    const text::Json tuned =
        answer({"tune", faulty("crash_one_value", R"({"tune": {"defines": {"TILE": [4, 8, 16]}}})"), onCpu});
    ASSERT_EQ(tuned["results"].size(), 3U);
    for (const text::Json& result : tuned["results"]) {
        EXPECT_EQ(result["status"], result["defines"]["TILE"] == 8 ? "crash" : "ok");
    }
}

} // namespace
} // namespace ks::test
