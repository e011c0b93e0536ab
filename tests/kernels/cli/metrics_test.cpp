#include "core/os/invocation.h"
#include "tests/kernels/cli/launch_fixture.h"

namespace ks::test {
namespace {

class LineMetrics : public Launches {
protected:
    static Path textbook(const std::string& name) { return vectorPath("analysis/launches/" + name + ".json"); }

    /// "KIND LINE" for each finding.
    static std::vector<std::string> findingsOn(const Word& launch)
    {
        std::vector<std::string> found;
        for (const text::Json& finding : answer({"metrics", launch}).value("findings", text::Json())) {
            found.push_back(finding["kind"].get<std::string>() + " " + finding["line"].dump());
        }
        return found;
    }

    static text::Json lineIn(const text::Json& lines, const std::string& place)
    {
        for (const text::Json& line : lines) {
            if (line["file"].is_string()
                && Path(line["file"].get<std::string>()).fileName().utf8() + ":" + line["line"].dump() == place) {
                return line;
            }
        }
        return text::Json::object();
    }

    std::string large(const std::string& body, const std::string& sizes = R"("global": [1024], "local": [64])") const
    {
        return launchOf(body,
            "{" + sizes + R"(, "args": [{"name": "out", "buffer": "i32", "count": 65536, "init": {"iota": 0}}]})");
    }

    /// Puts a script in Oclgrind's place.
    std::string pathWithSimulator(const std::string& script) const
    {
        const Path file = scratch.write("bin/oclgrind", "#!/bin/sh\n" + script);
        std::filesystem::permissions(toNative(file), std::filesystem::perms::owner_all);
        return "PATH=" + file.parent().utf8() + ":" + qgetenv("PATH").toStdString();
    }
};

TEST_F(LineMetrics, AreTheTextbooksValues)
{
    int values = 0;
    const auto expectCounters = [&](const text::Json& got, const text::Json& wanted) {
        for (const auto& [counter, value] : wanted.items()) {
            EXPECT_EQ(got.value(counter, text::Json(0)), value) << counter;
            ++values;
        }
    };
    const text::Json cases = text::Json::parse(contentOf(vectorPath("analysis/expected.json")));
    for (const auto& [name, wanted] : cases.items()) {
        SCOPED_TRACE(name);
        const text::Json got = answer({"metrics", textbook(name), "--groups", "ALL"});
        const text::Json lines = wanted.value("lines", text::Json::object());
        for (const auto& [place, counters] : lines.items()) {
            expectCounters(lineIn(got["lines"], place), counters);
        }
        expectCounters(got["total"], wanted.value("total", text::Json::object()));
    }
    EXPECT_EQ(values, 180);
}

TEST_F(LineMetrics, LeadFromANaiveTransposeToAPaddedOne)
{
    const text::Json naive = answer({"metrics", samplePath("transpose/naive.json"), "--groups=3"});
    ASSERT_EQ(naive["findings"].size(), 1U);
    EXPECT_THAT(naive["findings"][0].value("message", ""),
        StartsWith("Line 10 stores 8 times the sectors that it needs: neighbouring work-items write 4.00 KiB apart in "
                   "out[]. Transpose through local memory"));
    EXPECT_THAT(findingsOn(samplePath("transpose/tiled.json")), ElementsAre("bank_conflict 14"));
    EXPECT_THAT(findingsOn(samplePath("transpose/padded.json")), IsEmpty());
}

TEST_F(LineMetrics, NameEachKindOfWasteAndLeaveSoundKernelsAlone)
{
    EXPECT_THAT(findingsOn(textbook("reduce-modulo")), ElementsAre("divergence 8"));
    EXPECT_THAT(findingsOn(textbook("matmul-naive")), ElementsAre("reloaded 7", "reloaded 6"));
    EXPECT_THAT(findingsOn(large("out[i] += 1;", R"("global": [1024], "local": [8])")), ElementsAre("partial_warps 1"));
    // The second line wastes more sectors, though the first wastes the larger part of its own.
    EXPECT_THAT(findingsOn(large("if (i < 64) out[32 * i + 4096] = 1;\nout[2 * i] = 2;\nout[4 * i + 8192] = 3;")),
        ElementsAre("uncoalesced 5", "uncoalesced 4", "uncoalesced 3"));
    for (const char* sound :
        {"strided-0", "strided-1-shifted", "wide", "matmul-tiled", "reduce-sequential", "uneven"}) {
        EXPECT_THAT(findingsOn(textbook(sound)), IsEmpty()) << sound;
    }
    const text::Json fields = answer({"metrics", textbook("fields")})["findings"][0];
    EXPECT_EQ(fields["severity"], "note");
    EXPECT_THAT(fields.value("message", ""), HasSubstr("a cache will absorb"));
}

TEST_F(LineMetrics, NameAtomicsThatConflictOrWaitForEachOther)
{
    const text::Json sum = answer({"metrics", large("atomic_add(out + i / 8 % 2, i);")});
    EXPECT_EQ(sum["total"]["global_atomic_collisions"], 30 * 32);
    EXPECT_THAT(sum["findings"][0].value("message", ""), StartsWith("Line 3 has 16 lanes of a warp wait in turn"));
    EXPECT_THAT(findingsOn(large("if (i % 64 == 0) atomic_inc(out);\nout[i + 64] += 1;\natomic_inc(out + 4096 + i);")),
        testing::Not(testing::Contains(StartsWith("contended"))));
    EXPECT_THAT(
        findingsOn(large("local int h[2048];\natomic_xchg(h + i % 64 * 32, 1);")), ElementsAre("bank_conflict 4"));
}

TEST_F(LineMetrics, AdviseNothingThatTheKernelAlreadyDoes)
{
    const auto adviceOnRowsOf = [&](const std::string& length) {
        return answer({"metrics",
            large("volatile local int t[16][" + length + "];\nt[get_local_id(0)][get_local_id(1)] = 1;",
                R"("global": [16, 16], "local": [16, 16])")})["findings"][0]
            .value("message", "");
    };
    EXPECT_THAT(adviceOnRowsOf("16"), HasSubstr("Pad each row"));
    EXPECT_THAT(adviceOnRowsOf("17"), HasSubstr("Make its first dimension 32 wide"));
    EXPECT_THAT(
        answer({"metrics", large("((global char*)out)[i / 2 * 128 + i % 2] = 1;")})["findings"][0].value("message", ""),
        HasSubstr("short pieces of out[]. Give a warp longer pieces"));
}

TEST_F(LineMetrics, PlaceAStoreThatBothSidesOfABranchMake)
{
    const text::Json got = answer(
        {"metrics", large("if (out[i] & 64)\nout[32 * i + 4096] = popcount(i);\nelse\nout[32 * i + 4096] = clz(i);")});
    EXPECT_THAT(got["findings"][0].value("message", ""), StartsWith("The statement from line 3 on stores 8 times"));
}

TEST_F(LineMetrics, CountOneRequestForAFilteredImageRead)
{
    const auto totalWith = [&](const std::string& filter) {
        return answer({"metrics",
            launchOfSource("kernel void k(global float4* out, image2d_t in) {\n"
                           "const sampler_t s = CLK_ADDRESS_CLAMP_TO_EDGE | "
                    + filter
                    + "; int i = get_global_id(0);\n"
                      "out[i] = read_imagef(in, s, (float2)(i + 0.75f, 1.75f)); }",
                R"({"args": [{"name": "out", "buffer": "f32", "count": 256}, {"name": "in",
                "image": {"order": "RGBA", "type": "UNORM_INT8", "width": 64, "height": 64}}]})")})["total"];
    };
    const text::Json nearest = totalWith("CLK_FILTER_NEAREST");
    EXPECT_EQ(nearest["image_load_requests"], 2);
    EXPECT_EQ(nearest["image_load_bytes"], 64 * 4);
    const text::Json linear = totalWith("CLK_FILTER_LINEAR");
    EXPECT_EQ(linear["image_load_requests"], 2);
    // The last lane is at the edge, and has one column.
    EXPECT_EQ(linear["image_load_bytes"], (63 * 4 + 2) * 4);
    EXPECT_EQ(linear["global_store_requests"], 2);
}

TEST_F(LineMetrics, TakeTheRightCaseOfASelectorOfTwoBits)
{
    const text::Json total = answer({"metrics",
        large("float x = out[i];\nswitch (i & 3) { case 0: x = sin(x); break; case 1: x = exp(x); break;\n"
              "case 2: x = log(x); break; default: x = sqrt(x); }\nout[i] = x;")})["total"];
    for (const char* function : {"fn_sin", "fn_exp", "fn_log", "fn_sqrt"}) {
        EXPECT_EQ(total[function], 256) << function;
    }
}

TEST_F(LineMetrics, KeepAVectorWholeThatTheSimulatorTakesApart)
{
    const std::string launch = large("global int4* v = (global int4*)out; int4 a = v[i], b = v[i + 2048];\n"
                                     "a.x += b.x; a.y += b.y; a.z += b.z; a.w += b.w;\nv[i + 4096] = a;");
    const text::Json got = answer({"metrics", launch});
    EXPECT_EQ(got["total"]["global_load_requests"], 2 * 32);
    EXPECT_EQ(got["total"]["global_store_requests"], 32);
    EXPECT_EQ(got["total"]["global_store_bytes"], 1024 * 16);
    EXPECT_EQ(got["findings"].size(), 0U);
}

TEST_F(LineMetrics, ShowAHelperAtItsCallerAndAtItsOwnLine)
{
    for (const char* options : {"", "-cl-opt-disable"}) {
        text::Json launch = text::Json::parse(contentOf(textbook("calls")));
        launch.update({{"source", vectorPath("analysis/lines.cl")}, {"options", options}});
        const text::Json got = answer({"metrics", scratch.write("calls.json", launch.dump())});
        EXPECT_EQ(got["optimised"], std::string_view(options).empty());
        EXPECT_EQ(lineIn(got["lines"], "lines.cl:6")["global_load_sectors"], 32);
        EXPECT_EQ(lineIn(got["inner_lines"], "helper.h:2")["global_load_sectors"], 36);
        EXPECT_THAT(got["findings"][0].value("message", ""), StartsWith("Line 6, through line 2 of helper.h, loads 8"));
    }
}

TEST_F(LineMetrics, ScaleASampleUpAndSayWhatItCannotTell)
{
    const text::Json exact = answer({"metrics", samplePath("matmul/matmul.json"), "--groups", "5"});
    EXPECT_EQ(exact["simulated_groups"], 5);
    EXPECT_EQ(exact["groups"], 1024);
    EXPECT_EQ(exact["total"]["flops_f32"], 2 * 256 * 256 * 256);
    EXPECT_TRUE(exact["total"]["footprint"].is_null());
    EXPECT_EQ(exact["total"]["footprint_at_most"], 12 * 256 * 256);
    // Its first and last groups do nothing.
    EXPECT_NEAR(
        answer({"metrics", textbook("uneven"), "--groups", "8"})["total"].value("flops_f32", 0.0), 2666496, 266000);
}

TEST_F(LineMetrics, GiveNoTotalsWhenAGroupIsTooLongForTheBudget)
{
    const std::string loop =
        "volatile global int* v = out; int sum = 0;\nfor (int k = 0; k < ROUNDS; ++k) sum += v[16 * i];";
    const text::Json cut =
        answer({"metrics", large("#define ROUNDS 60000\n" + loop, R"("global": [512], "local": [256])")});
    EXPECT_EQ(cut["partial"], true);
    EXPECT_TRUE(cut["total"].is_null());
    EXPECT_EQ(cut["findings"][0]["kind"], "uncoalesced");
    EXPECT_THAT(refusal("limit", {"metrics", large("#define ROUNDS INT_MAX\n" + loop)}), HasSubstr("--groups 1"));
}

TEST_F(LineMetrics, TakeASequencesLaterInputsFromTheDevice)
{
    // Only if every group of the first kernel has run does the second read with a stride of 8.
    const std::string launch =
        launchOfSource(R"(kernel void first(global int* at) { at[get_global_id(0)] = 8 * get_global_id(0); }
        kernel void second(global int* at, global int* data) {
            data[at[get_global_size(0) - 1 - get_global_id(0)]] = 1; })",
            R"({"kernel": null, "global": null, "args": null, "sequence": [
            {"kernel": "first", "global": [4096], "args": [{"name": "at", "buffer": "i32", "count": 4096}]},
            {"kernel": "second", "global": [4096], "args": [{"name": "at", "same_as": "at"},
                {"name": "data", "buffer": "i32", "count": 32768}]}]})");
    const text::Json got = answer({"metrics", launch, "--groups", "1", onCpu});
    EXPECT_EQ(got["groups"], 128);
    EXPECT_EQ(lineIn(got["lines"], "k.cl:3")["global_store_sectors"], 4096);
    EXPECT_THAT(answer({"metrics", launch, "--device", "no such"})["cautions"].dump(), HasSubstr("no device ran"));
}

TEST_F(LineMetrics, SayWhatTheyHadToAssume)
{
    const text::Json open = answer({"metrics", large("out[i] = 1;", R"("global": [960], "local": null)")});
    EXPECT_THAT(open["cautions"].dump(), HasSubstr("240 is assumed"));
    EXPECT_THAT(answer({"metrics", launchOf("out[i + 1] = 1;")})["cautions"].dump(), HasSubstr("bad accesses"));
}

TEST_F(LineMetrics, RunWhatTheOptimiserMakesOfRotationsAndHints)
{
    // A wrong rotation would send the store elsewhere, and so out of bounds.
    const text::Json got = answer({"metrics",
        launchOf("uint x = out[i] | 0x80000000u; __builtin_assume(i >= 0); int y = out[i] - 99;\n"
                 "out[((x << 1) | (x >> 31)) - i - 1 + (y < 0 ? -y : y) - 99 + i] = 1;")});
    EXPECT_EQ(got["optimised"], true);
    EXPECT_THAT(got["cautions"].dump(), "[]");
    EXPECT_EQ(got["total"]["global_store_sectors"], 8);
}

TEST_F(LineMetrics, AnAbortedSimulationIsAnErrorWithItsReason)
{
    EXPECT_THAT(refusal("launch",
                    {"metrics",
                        launchOfSource("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
                                + sourceOf("((global half*)out)[i] *= ((global half*)out)[64];"),
                            "{}")}),
        HasSubstr("no half-precision arithmetic"));
    EXPECT_THAT(
        refusal("launch", {"metrics", launchOf("out[i] = sub_group_reduce_add(i);")}), HasSubstr("no sub-groups"));
    EXPECT_THAT(refusal("build", {"metrics", launchOf("out[i] = nothing;")}), HasSubstr("k.cl:3:10"));
    EXPECT_THAT(refusal("input", {"metrics", scratch / "k.cl"}), HasSubstr("a launch file is needed"));
    EXPECT_THAT(refusal("usage", {"metrics", launchOf(""), "--groups", "0"}), HasSubstr("--groups"));
}

TEST_F(LineMetrics, LoadThePluginIntoNoOtherOclgrind)
{
    const std::string launch = launchOf("out[i + 1] = 1;");
    const std::string real = "exec " + os::findProgram("oclgrind")->utf8() + R"( "$@")";
    const std::string newer = pathWithSimulator("[ $1 = --version ] && echo Oclgrind 26.03 && exit\n" + real);
    EXPECT_THAT(refusal("device", {"metrics", launch}, {newer}), HasSubstr("this is \"Oclgrind 26.03\""));
    const text::Json checked = cli({"check", launch, "--json"}, {newer}).json()["findings"][0];
    EXPECT_EQ(checked["kind"], "invalid_write");
    EXPECT_FALSE(checked.contains("buffer"));

    EXPECT_THAT(refusal("device", {"metrics", launch},
                    {pathWithSimulator("[ $1 = /usr/bin/env ] && echo libLLVM-19.so && exit\n" + real)}),
        HasSubstr("built with LLVM"));
    EXPECT_THAT(refusal("device", {"metrics", launch}, {pathWithSimulator("unset OCLGRIND_PLUGINS\n" + real)}),
        HasSubstr("has not loaded"));
    EXPECT_THAT(
        refusal("device", {"metrics", launch}, {"PATH=" + scratch.path().utf8()}), HasSubstr("package oclgrind"));
}

TEST_F(LineMetrics, GiveAProfileItsRooflineWithoutTyping)
{
    const Path saved = scratch / "profile.json";
    const Finished shown = cli({"profile", samplePath("matmul/matmul.json"), "--samples=3", "-o", saved});
    EXPECT_THAT(shown.out, HasSubstr("of the roof that it would meet first"));
    const text::Json work = answer({"profile", saved})["simulated_work"];
    EXPECT_EQ(work["operations"], 2 * 256 * 256 * 256);
    EXPECT_EQ(work["bytes_asked_for"], (8 * 256 + 4) * 256 * 256);
    EXPECT_EQ(work["footprint_at_most"], 12 * 256 * 256);

    EXPECT_FALSE(answer({"profile", launchOf("out[i] = 1;"), "--samples=3"}).contains("simulated_work"));
    const text::Json own =
        answer({"profile", launchOf("", R"({"work": {"operations": 9}})"), "--samples=3", "--roofline"});
    EXPECT_FALSE(own.contains("simulated_work"));
    EXPECT_TRUE(own.contains("roofline"));
}

TEST_F(LineMetrics, SayWhatAnAbHasChanged)
{
    const text::Json changes = answer({"ab", samplePath("transpose/naive.json"), samplePath("transpose/tiled.json"),
        "--target=gfx1100", onCpu})["changes"];
    const auto sides = [&](const char* key) {
        return std::pair(changes[key].value("baseline", -1.0), changes[key].value("candidate", -1.0));
    };
    constexpr double requests = 1024.0 * 1024 / 32;
    EXPECT_EQ(sides("sectors"), std::pair(36 * requests, 8 * requests));
    EXPECT_EQ(sides("conflicts"), std::pair(0.0, 31 * requests));
    EXPECT_EQ(sides("local_bytes"), std::pair(0.0, 4096.0));
    EXPECT_GT(sides("registers").second, 0);
    EXPECT_EQ(sides("occupancy"), std::pair(1.0, 1.0));
}

} // namespace
} // namespace ks::test
