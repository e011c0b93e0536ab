#include "core/kernels/launch/armcl/argument_type.h"
#include "core/text/json.h"
#include "tests/kernels/cli/launch_fixture.h"

namespace ks::test {
namespace {

TEST_F(Launches, ASequenceSharesItsBuffers)
{
    const std::string launch = launchOfSource("kernel void twice(global int* x) { x[get_global_id(0)] *= 2; }\n"
                                              "kernel void half_of(global const int* x, global int* y) { "
                                              "y[get_global_id(0)] = x[get_global_id(0)] / 2 + 1; }",
        R"({"kernel": null, "global": null, "args": null, "sequence": [
            {"kernel": "twice", "global": 64, "args": [{"name": "x", "buffer": "i32", "count": 64, "init": {"iota": 0}}]},
            {"kernel": "half_of", "global": 64, "local": 8, "args": [{"same_as": "x"}, {"buffer": "i32", "count": 64, "expect": {"iota": 1}}]}]})");
    const text::Json profile = answer({"profile", launch, "--samples", "2"});
    EXPECT_EQ(profile["verified"], true);
    ASSERT_EQ(profile["timeline"].size(), 2U);
    EXPECT_EQ(profile["timeline"][1]["kernel"], "half_of");
    EXPECT_EQ(profile["samples_ns"][1],
        profile["timeline"][0]["duration_ns"].get<int>() + profile["timeline"][1]["duration_ns"].get<int>());
}

TEST_F(Launches, ImagesAndSamplersReachTheKernel)
{
    const std::string source = R"(kernel void k(read_only image2d_t in, sampler_t how, write_only image2d_t out) {
        const int2 at = (int2)(get_global_id(0), get_global_id(1));
        write_imagef(out, at, read_imagef(in, how, at + (int2)(SHIFT, 0)) + 1); })";
    const auto launch = [&](const std::string& shift) {
        return launchOfSource(
            source, R"({"global": [4, 3], "local": null, "defines": {"SHIFT": )" + shift + R"(}, "args": [
            {"name": "in", "image": {"order": "RGBA", "type": "FLOAT", "width": 4, "height": 3}, "init": {"iota": 0}},
            {"name": "how", "sampler": {"addressing": "CLAMP_TO_EDGE"}},
            {"name": "out", "image": {"order": "CL_RGBA", "type": "float", "width": 4, "height": 3}, "expect": {"iota": 1}}]})");
    };
    EXPECT_EQ(answer({"run", launch("0")})["verified"], true);
    // The last pixel of each row is clamped to itself.
    EXPECT_EQ(answer({"run", launch("1")}, 1)["buffers"][1]["mismatches"], 3 * 3 * 4);
}

TEST_F(Launches, ATensorIsExportedToAnImageWithoutItsPadding)
{
    const std::string launch = launchOfSource(R"(kernel void k(read_only image2d_t src_img, global float4* out) {
            out[get_global_id(1) * 4 + get_global_id(0)] = read_imagef(src_img, (int2)(get_global_id(0), get_global_id(1))); })",
        R"({"global": null, "local": null, "window": [[0, 16, 4], [0, 6, 1]], "args": [
            {"name": "src", "tensor": "f32", "shape": [16, 3, 2], "padding": [0, 48, 0, 0], "arg_type": "Image_Export_To_ClImage2D", "init": {"iota": 5}},
            {"name": "out", "buffer": "f32", "count": 96, "expect": {"iota": 5}}]})");
    EXPECT_EQ(answer({"run", launch})["verified"], true);
    EXPECT_THAT(answer({"check", launch})["findings"], IsEmpty());
}

TEST_F(Launches, ADraftRecognisesTensorsAndTakesADescriptorsShapes)
{
    const Finished draft =
        cli({"new", samplePath("blend/blend.cl"), "--descriptor", "Add(f32[2,3,6,16], f32[3,1,16])"});
    const text::Json arguments = draft.json()["args"];
    ASSERT_EQ(arguments.size(), 4U) << draft.err;
    EXPECT_EQ(std::tuple(arguments[1]["name"], arguments[1]["shape"].dump(), arguments[1]["broadcast"]),
        std::tuple("bias", "[16,1,3]", true));
    EXPECT_EQ(answer({"run", scratch.write("draft.json", draft.out), "--dry-run"})["dispatches"].size(), 2U);
}

TEST_F(Launches, ADraftLeavesRoomForAKernelThatTakesWholeVectors)
{
    const Finished draft = cli({"new", samplePath("blend/blend.cl")});
    EXPECT_EQ(answer({"run", scratch.write("draft.json", draft.out)})["buffers"][2]["overrun_bytes"], 0);
}

TEST_F(Launches, ADraftRunsForEveryKindOfParameter)
{
    const std::string source = scratch
                                   .write("d.cl", R"(#include "t.h"
        kernel void d(global real* x, pair p, real scale, read_only image2d_t in, sampler_t how, write_only image2d_t out) {
            x[get_global_id(0)] = p.b * scale * ONE; })")
                                   .utf8();
    scratch.write("inc/t.h", "typedef float real; typedef struct { char a; int b; } pair;\n");
    const Finished draft = cli({"new", source, "-I", scratch / "inc", "--options=-DONE=1"});
    const text::Json arguments = draft.json()["args"];
    EXPECT_EQ(arguments[0]["buffer"], "f32");
    EXPECT_EQ(arguments[1]["struct"][0]["scalar"], "i8");
    EXPECT_EQ(arguments[1]["struct"][1]["name"], "b");
    EXPECT_EQ(answer({"run", scratch.write("d.json", draft.out)})["verified"], text::Json());
}

TEST_F(Launches, TheSchemaTakesTheSamplesAndRefusesAMisspeltKey)
{
    const Path schema = samplePath("../launch.schema.json");
    const auto fits = [&](const Path& launch) {
        return runProgram("/usr/bin/jsonschema", {"--instance", launch, schema}).status == 0;
    };
    for (const Path& launch :
        {samplePath("matmul/gemm.json"), samplePath("blend/blend.json"), frozenPath("launch-1.json")}) {
        EXPECT_TRUE(fits(launch)) << launch;
    }
    EXPECT_FALSE(fits(launchOf("", R"({"args": [{"buffer": "f32", "cont": 4}]})")));

    const text::Json keys = ok(text::readJsonFile(schema));
    const std::string known = refusal("input", {"run", launchOf("", R"({"zzz": 1})")});
    EXPECT_EQ(std::ranges::count(known.substr(known.find("unknown key")), ',') + 1, keys["properties"].size()) << known;
    for (const auto& key : keys["properties"].items()) {
        EXPECT_THAT(known, HasSubstr(key.key()));
    }
    EXPECT_EQ(keys["definitions"]["argument"]["oneOf"][1]["properties"]["arg_type"]["enum"],
        text::Json(kernels::armcl::argumentTypeNames));
}

} // namespace
} // namespace ks::test
