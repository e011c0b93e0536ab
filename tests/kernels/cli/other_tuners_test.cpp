#include "tests/kernels/cli/launch_fixture.h"

namespace ks::test {
namespace {

class OtherTuners : public Launches {
protected:
    /// The kernel is wrong where STEP is 4.
    Path problem(const std::string& changes = "{}") const
    {
        scratch.write("k.cl", R"(kernel void k(global float* y, global const float* x) {
            for (int j = get_global_id(0) * STEP; j < (get_global_id(0) + 1) * STEP; ++j) y[j] = x[j] * (STEP == 4 ? 1 : 3); })");
        text::Json t1 = text::Json::parse(R"json({"ConfigurationSpace": {
            "TuningParameters": [{"Name": "STEP", "Type": "int", "Values": "[2 ** i for i in range(4)]"}],
            "Conditions": [{"Parameters": ["STEP"], "Expression": "STEP / 8 < 0.75"}]},
          "KernelSpecification": {"Language": "OpenCL", "KernelName": "k", "KernelFile": "k.cl",
            "GlobalSize": {"X": "64 // STEP"}, "LocalSize": {"X": "4"},
            "Arguments": [{"Name": "y", "Type": "float", "MemoryType": "Vector", "Size": 64, "FillType": "Constant", "FillValue": 0},
              {"Type": "float", "MemoryType": "Vector", "Size": 64, "FillType": "Generator", "DataSource": "i + 1"}],
            "ReferenceArguments": [{"Name": "want", "TargetName": "y", "FillType": "Generator", "DataSource": "3 * i + 3"}]}})json");
        t1.merge_patch(text::Json::parse(changes));
        return scratch.write("t1.json", t1.dump());
    }
};

TEST_F(OtherTuners, TheirResultsGiveTheBestTimeAndItsFlags)
{
    const Path folder = KERNELSCOPE_SOURCE "/tests/fuzz/seeds/tuners";
    for (const auto& [file, best, flags] : {std::tuple("cache.json", 1'500'000, "-DT=2 -Dblock_size_x=32\n"),
             {"ktt.json", 40'500, "-DT=8\n"}, {"clblast.json", 125'000, "-DPRECISION=32 -DT=4\n"}}) {
        EXPECT_EQ(answer({"tune", folder / file})["best"]["median_ns"], best) << file;
        EXPECT_EQ(cli({"tune", folder / file, "--flags"}).out, flags);
    }
    EXPECT_THAT(cli({"tune", folder / "cache.json"}).out, AllOf(HasSubstr("3 so far"), HasSubstr("T (2.00×)")));
    EXPECT_THAT(cli({"tune", folder / "cache.json", "--flags"}).err, HasSubstr("block_size_x"));
}

TEST_F(OtherTuners, RealResultsHaveTheirOwnBestTimes)
{
    SKIP_WITHOUT_SHARED();
    const text::Json expected = text::Json::parse(contentOf(sharedPath("corpus/tuning-results/expected.json")));
    for (const auto& [name, want] : expected.items()) {
        const double best = answer({"tune", sharedPath("corpus/tuning-results/" + name)})["best"]["median_ns"];
        EXPECT_NEAR(best / want["best_ns"].get<double>(), 1, 1e-4) << name;
    }
}

TEST_F(OtherTuners, AT1ProblemIsTunedOrBecomesALaunch)
{
    const text::Json tuning = answer({"tune", problem(), "--samples", "3"});
    std::map<int, std::string> statuses;
    for (const text::Json& result : tuning["results"]) {
        statuses[result["defines"]["STEP"]] = result["status"];
    }
    EXPECT_EQ(statuses, (std::map<int, std::string>{{1, "ok"}, {2, "ok"}, {4, "wrong"}}));
    answer({"new", problem(), "-o", scratch / "made/k.json"});
    EXPECT_EQ(answer({"run", scratch / "made/k.json"})["verified"], true);
}

TEST_F(OtherTuners, AT1ProblemThatCannotRunSaysWhyAndIsStillCounted)
{
    const Path cuda = problem(R"({"KernelSpecification": {"Language": "CUDA"}})");
    EXPECT_THAT(refusal("input", {"tune", cuda}), HasSubstr("CUDA"));
    EXPECT_EQ(answer({"tune", cuda, "--dry-run"})["configurations"], 3);
    EXPECT_THAT(refusal("input", {"tune", scratch.write("note.json", "// A note\n" + contentOf(cuda))}),
        HasSubstr("note.json:1:1: not valid JSON"));
    EXPECT_THAT(cli({"new", problem(R"({"KernelSpecification": {"KernelFile": "gone.cl"}})")}).err,
        HasSubstr("gone.cl is missing"));
}

} // namespace
} // namespace ks::test
