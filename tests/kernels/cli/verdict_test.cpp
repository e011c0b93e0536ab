#include "core/tensor/degeneracy.h"
#include "core/tensor/host_tensor.h"
#include "core/workspace/workspace.h"
#include "tests/kernels/cli/launch_fixture.h"

namespace ks::test {
namespace {

class Verdicts : public Launches {
protected:
    static std::string floatKernel(const std::string& body)
    {
        return "kernel void k(global float* y, global const float* x, global const int* at) {\n"
               "const int i = get_global_id(0);\n"
            + body + "\n}\n";
    }

    /// On N = 64 elements. `at` is all zeros.
    std::string floatLaunch(const std::string& body, const std::string& init, const std::string& changes = "{}") const
    {
        text::Json launch = text::Json::parse(R"({"defines": {"N": 64}, "global": ["N"], "local": [8], "args": [
            {"name": "y", "buffer": "f32", "count": "N"}, {"name": "x", "buffer": "f32", "count": "N", "init": )"
            + init + R"(}, {"name": "at", "buffer": "i32", "count": "N", "init": {"fill": 0}}]})");
        launch.merge_patch(text::Json::parse(changes));
        return launchOfSource(floatKernel(body), launch.dump());
    }

    std::string overrideWith(const std::string& body) const
    {
        return "--override=k=" + scratch.write("mine.cl", floatKernel(body)).utf8();
    }

    /// With these edits of k.cl and k.json.
    std::string workspaceWith(const std::string& body, const std::string& changes) const
    {
        text::Json launch = text::Json::parse(contentOf(scratch / "k.json"));
        launch.merge_patch(text::Json::parse(changes));
        workspace::Workspace workspace{.launches = {{scratch / "k.json", launch.dump()}}};
        workspace.overrides.set(scratch / "k.cl", floatKernel(body));
        ok(workspace::saveWorkspace({workspace}, scratch / "w.kernelscope"));
        return "--workspace=" + (scratch / "w.kernelscope").utf8();
    }

    std::string random = R"({"random": 1})";
    std::string ones = R"({"fill": 1})";
    std::string coarse = "for (int j = 4 * i; j < 4 * i + 4; ++j) y[j] = 2 * x[j];";
};

TEST_F(Verdicts, EachSideHasItsOwnSizesAndASavedComparisonKeepsThem)
{
    const std::string launch = floatLaunch("y[i] = 2 * x[i];", random);
    const text::Json right =
        answer({"ab", launch, workspaceWith(coarse, R"({"defines": {"N": 128}, "global": ["N / 4"]})")});
    EXPECT_EQ(std::tuple(right["outputs_match"], right["baseline_sizes"], right["challenger_sizes"]),
        std::tuple(true, "k (global 128, local 8)", "k (global 32, local 8)"));

    const std::string workspace = workspaceWith("y[i] = 2 * x[i];", R"({"global": ["N / 4"]})");
    EXPECT_EQ(answer({"ab", launch, workspace}, 1)["mismatch"], "wrong");
    answer({"overrides", "restore", launch, "0", workspace});
    EXPECT_EQ(answer({"ab", launch, workspace})["challenger_sizes"], "k (global 32, local 8)");
}

TEST_F(Verdicts, AnInputWithoutAnInitIsNamed)
{
    const std::string launch = launchOfSource(floatKernel("y[i] = 1 + x[i] + at[i];"), R"({"global": [64], "args": [
        {"name": "y", "buffer": "f32", "count": 64}, {"name": "x", "buffer": "f32", "count": 64},
        {"name": "at", "buffer": "i32", "count": 64, "init": {"random": 1}}], "tune": {"local": [[8]]}})");
    EXPECT_THAT(cli({"ab", launch, overrideWith("y[i] = 1 + at[i];")}).out, HasSubstr("x: no init"));
    EXPECT_THAT(cli({"tune", launch}).err, HasSubstr("x: no init"));
}

TEST_F(Verdicts, TuningWarnsOfWhatItsVerificationCannotSee)
{
    const std::string tiny = floatLaunch("y[i] = x[i];", R"({"fill": 1e-7})", R"({"tune": {"local": [[8]]}})");
    EXPECT_THAT(cli({"tune", tiny}).err, HasSubstr("a kernel that does nothing would match"));
    const std::string twoOutputs = launchOfSource(
        "kernel void k(global float* y, global float* z) { y[get_global_id(0)] = 1; z[get_global_id(0)] += 1; }",
        R"({"global": [64], "tune": {"local": [[8]]}, "args": [{"name": "y", "buffer": "f32", "count": 64,
            "expect": {"fill": 1}}, {"name": "z", "buffer": "f32", "count": 64, "init": {"random": 1}}]})");
    EXPECT_THAT(cli({"tune", twoOutputs}).err, HasSubstr("the kernel changes z, which has no expect"));
}

TEST_F(Verdicts, ValuesLostBesideAMaskAreNotCalledRounding)
{
    const std::string launch = floatLaunch("y[i] = i % 4 ? -1e9f : x[i];", random);
    const Finished lost = cli({"ab", launch, overrideWith("y[i] = i % 4 ? -1e9f : 0;")});
    EXPECT_EQ(lost.status, 1);
    EXPECT_THAT(lost.out, AllOf(HasSubstr("elements are wrong"), Not(HasSubstr("rounding"))));
}

TEST_F(Verdicts, ConstantFloatsThatAreDeclaredAsBytesAreDegenerate)
{
    const std::vector<float> constant(64, 1.0F);
    std::string bytes(sizeof(float) * constant.size(), '\0');
    std::memcpy(bytes.data(), constant.data(), bytes.size());
    EXPECT_TRUE(tensor::isDegenerate(tensor::ElementType::U8, bytes));
    std::iota(bytes.begin(), bytes.end(), '\0');
    EXPECT_FALSE(tensor::isDegenerate(tensor::ElementType::U8, bytes));
}

TEST_F(Verdicts, NeitherApplyNorSaveReplacesAnothersFile)
{
    const std::string launch = floatLaunch("y[i] = x[i];", random, R"({"tune": {"local": [[8]]}})");
    text::Json other = text::Json::parse(contentOf(launch));
    other["source"] = "other.cl";
    scratch.write("other.cl", floatKernel(""));
    for (const std::string& text : {other.dump(), contentOf(launch) + "\n// Mine.\n"}) {
        const Path target = scratch.write("target.json", text);
        EXPECT_THAT(refusal("usage", {"tune", launch, "--apply", target}), HasSubstr("target.json"));
        EXPECT_EQ(contentOf(target), text);
    }
    const std::string data = tensor::npyHeader({tensor::ElementType::F64, {1}}) + std::string(8, '\0');
    const Path mine = scratch.write("data/x.npy", data);
    EXPECT_THAT(refusal("usage", {"run", launch, "--save", scratch / "data"}), HasSubstr("x.npy: exists and is not"));
    EXPECT_EQ(contentOf(mine), data);
}

TEST_F(Verdicts, AnOriginalWithFixedSizesIsBlamedForWhatItLeavesUnwritten)
{
    const std::string launch = floatLaunch("y[i] = 2 * x[i];", random, R"({"global": [64]})");
    const text::Json found =
        answer({"ab", launch, workspaceWith(coarse, R"({"defines": {"N": 128}, "global": [32]})")}, 1);
    EXPECT_EQ(found["mismatch"], "unwritten");
    EXPECT_THAT(found["message"].get<std::string>(), testing::EndsWith("unwritten or unchanged: 64"));
}

TEST_F(Verdicts, AWrongIndexIsFoundBehindAConstant)
{
    const std::string launch = floatLaunch("y[i] = x[63 - i + at[i]];", ones);
    const text::Json wrong = answer({"ab", launch, overrideWith("y[i] = x[i];")}, 1);
    EXPECT_EQ(wrong["mismatch"], "perturbed");
    EXPECT_THAT(wrong["degenerate"], ElementsAre("x", "at"));
    EXPECT_THAT(wrong["perturbed"], ElementsAre("x"));
    EXPECT_THAT(answer({"ab", launch, overrideWith("y[i] = x[i];"), "--no-perturb"})["perturbed"], IsEmpty());
    EXPECT_THAT(answer({"ab", launch, overrideWith("y[i] = x[63 - i];")})["perturbed"], ElementsAre("x"));
}

TEST_F(Verdicts, DataThatBreaksTheOriginalIsNotUsed)
{
    for (const char* original : {"y[i + (long)((x[i] - 1) * 1e15f)] = 0;", "y[i] = sqrt(x[i] - 1);"}) {
        const text::Json found = answer({"ab", floatLaunch(original, ones), overrideWith("y[i] = 0;"), onCpu});
        EXPECT_THAT(found["perturbed"], IsEmpty());
        EXPECT_TRUE(found["not_perturbed"].is_string()) << original;
    }
}

TEST_F(Verdicts, ATuningOnAConstantIsVerifiedAgainAndNotResumedWithoutThat)
{
    const std::string launch =
        floatLaunch("y[i] = x[V == 2 ? 0 : i];", ones, R"({"tune": {"defines": {"V": [1, 2]}}})");
    const auto statusOfSecond = [&](Words words) {
        words.insert(words.begin(), {"tune", launch, "--samples=3", "-o", scratch / "results.json"});
        const text::Json results = answer(words)["results"];
        return results[results[0]["defines"]["V"] == 2 ? 0 : 1]["status"];
    };
    EXPECT_EQ(statusOfSecond({"--no-perturb"}), "ok");
    EXPECT_EQ(statusOfSecond({}), "wrong");
    EXPECT_THAT(
        refusal("input", {"merge", scratch / "results.json", scratch / "results-2.json", "-o", scratch / "all.json"}),
        HasSubstr("verified on perturbed data"));
}

TEST_F(Verdicts, RoundingIsToldFromAFaultAgainstAFloat64Reference)
{
    tensor::HostTensor want{.type = tensor::ElementType::F64, .shape = {64}};
    for (int index = 0; index < 64; ++index) {
        want.bytes += tensor::elementBytes(tensor::ElementType::F64, 1000.1L);
    }
    scratch.write("want.npy", tensor::npyHeader(want) + want.bytes);
    const auto outcome = [&](const std::string& value, text::Json expect, int status) {
        expect["file"] = "want.npy";
        const text::Json arguments{{{"name", "y"}, {"buffer", "f32"}, {"count", 64}, {"expect", expect}}};
        const std::string launch =
            launchOfSource("kernel void k(global float* y) { y[get_global_id(0)] = " + value + "; }",
                text::Json{{"args", arguments}}.dump());
        return answer({"run", launch}, status)["buffers"][0];
    };
    const text::Json near = outcome("1000.11f", {}, 1);
    EXPECT_EQ(near["mismatch"], "rounding");
    EXPECT_NEAR(near["tolerance_needed"]["atol"].get<double>(), 0.02, 1e-4);
    EXPECT_EQ(outcome("1000.11f", near["tolerance_needed"], 0)["mismatch"], nullptr);
    EXPECT_EQ(outcome("1000.2f", near["tolerance_needed"], 1)["mismatch"], "wrong");
}

TEST_F(Verdicts, AnOverrideMayNameItsSourceFile)
{
    const std::string launch = floatLaunch("y[i] = x[i];", random);
    const std::string mine = scratch.write("mine.cl", floatKernel("y[i] = -x[i];")).utf8();
    EXPECT_EQ(answer({"ab", launch, "--override", (scratch / "k.cl").utf8() + "=" + mine}, 1)["mismatch"], "wrong");
    EXPECT_THAT(
        refusal("input", {"ab", launch, "--override", "other.cl=" + mine}), HasSubstr("no source of this launch"));
}

} // namespace
} // namespace ks::test
