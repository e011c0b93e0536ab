#include "tests/kernels/cli/capture_client.h"

namespace ks::test {
namespace {

std::vector<std::string> namesOfChanges(const text::Json& changes)
{
    std::vector<std::string> names;
    for (const text::Json& each : changes) {
        names.push_back(each["name"]);
    }
    return names;
}

TEST_F(Launches, TwoProfilesDifferInTheirSettingsAndNeverInTimeAlone)
{
    const std::string launch = launchOf("out[i] = K;", R"({"defines": {"K": 1}})");
    for (const auto& [name, define] : {std::pair("a.json", "-DK=1"), {"b.json", "-DK=1"}, {"c.json", "-DK=2"}}) {
        answer({"profile", launch, define, "--samples", "3", "-o", scratch / name});
    }
    const auto median = [&](const char* name) {
        return answer({"profile", scratch / name})["median_ns"].get<double>();
    };
    EXPECT_NEAR(answer({"diff", scratch / "a.json", scratch / "b.json"})["speedup"].get<double>(),
        median("a.json") / median("b.json"), 0.01);
    EXPECT_THAT(namesOfChanges(answer({"diff", scratch / "a.json", scratch / "c.json"}, 1)["changed"]),
        AllOf(testing::Contains("options"), Not(testing::Contains("source_sha256"))));
}

TEST_F(Launches, TwoTunerFilesAreMatchedById)
{
    const Path before = scratch.write("a.csv", "pool;4;4;1\nadd;8;1;1\nold;2;2;2\n");
    const text::Json diff =
        answer({"diff", before, scratch.write("b.csv", "new;16;1;1\r\nadd;8;1;1\r\npool;2;8;1\r\n")}, 1);
    EXPECT_THAT(namesOfChanges(diff["added"]), ElementsAre("new"));
    EXPECT_THAT(namesOfChanges(diff["removed"]), ElementsAre("old"));
    EXPECT_THAT(namesOfChanges(diff["changed"]), ElementsAre("pool"));
    EXPECT_THAT(refusal("usage", {"tune", before, "--flags"}), HasSubstr("no flags"));
}

TEST_F(CapturedClient, TwoCapturesPairBuffersByArgumentAndFindAWrongOutput)
{
    const Path client = compiledClient(R"(
        if (getenv("SWAP")) { setBuffer(add, 1); setBuffer(add, 0); } else { setBuffer(add, 0); setBuffer(add, 1); }
        launch(add, getenv("HALF") ? 512 : 1024, 64);)");
    const auto diffWith = [&](const Variables& variables, int status) {
        out = scratch / "after";
        record({client}, variables);
        return answer({"diff", scratch / "out", out}, status)["kernels"][0];
    };
    record({client});
    EXPECT_EQ(diffWith({"SWAP=1"}, 0)["outputs_match"], true);
    EXPECT_EQ(diffWith({"SWAP=1", "HALF=1"}, 1)["outputs_match"], false);
}

} // namespace
} // namespace ks::test
