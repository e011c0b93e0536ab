#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/os/sha256.h"
#include "tests/kernels/cli/launch_fixture.h"
#include "tests/support/gpu_compilers.h"

namespace ks::test {
namespace {

text::Json kernelIn(const text::Json& isa, const std::string& name)
{
    const text::Json& kernels = isa["kernels"];
    const auto found = std::ranges::find(kernels, name, [](const text::Json& each) { return each.value("name", ""); });
    return found != kernels.end() ? *found : text::Json::object();
}

/// "FILE:LINE" of the instructions that hold the text, in any letter case.
std::set<std::string> placesOf(const text::Json& kernel, const std::string& mnemonic, const std::string& key = "")
{
    std::set<std::string> places;
    for (const text::Json& each : kernel["instructions"]) {
        if (contains(lowered(each.value("text", "")), mnemonic)) {
            places.insert(Path(each.value(key + "file", "")).fileName().utf8() + ":"
                + std::to_string(each.value(key + "line", 0)));
        }
    }
    return places;
}

struct VendorCase {
    std::string target;
    /// A part of its mnemonic.
    std::string barrier;
    std::string compiler;
    std::string package;
};

std::ostream& operator<<(std::ostream& stream, const VendorCase& vendor)
{
    return stream << vendor.target;
}

class EachVendor : public Launches, public testing::WithParamInterface<VendorCase> {
protected:
    void SetUp() override
    {
        if (GetParam().target.starts_with("sm_")) {
            SKIP_WITHOUT_NVIDIA_COMPILER();
        }
    }

    std::string target = "--target=" + GetParam().target;
};

TEST_P(EachVendor, TellsSpillsFromPrivateArrays)
{
    const text::Json light = answer({"isa", vectorPath("analysis/pressure.cl"), target, "--options=-D LIVE=32"});
    const text::Json heavy = answer({"isa", vectorPath("analysis/pressure.cl"), target, "--options=-DLIVE=300"});
    EXPECT_THAT(light.value("compiler", ""), testing::ContainsRegex(GetParam().compiler));
    EXPECT_EQ(light["kernels"][0]["name"], "pressure");
    EXPECT_EQ(kernelIn(light, "pressure")["spills"], 0);
    EXPECT_GT(kernelIn(heavy, "pressure")["spills"], 50);
    EXPECT_EQ(kernelIn(heavy, "indexed")["spills"], 0);
    EXPECT_NEAR(kernelIn(heavy, "indexed").value("scratch_bytes", 0), 1200, 16);
}

TEST_P(EachVendor, PlacesInstructionsAtTheLinesOfALaunch)
{
    // The launch's defines stand before the source in the text that is compiled.
    const text::Json isa = answer({"isa", vectorPath("analysis/launches/transpose-tiled-pad1.json"), target});
    const text::Json& tiled = isa["kernels"][0];
    EXPECT_EQ(tiled["name"], "tiled");
    EXPECT_EQ(tiled["local_bytes"], 32 * 33 * 4);
    EXPECT_EQ(tiled["occupancy"]["group_size"], 256);
    EXPECT_EQ(tiled["group_size_assumed"], false);
    EXPECT_THAT(placesOf(tiled, GetParam().barrier), ElementsAre("transpose.cl:17"));
    EXPECT_THAT(placesOf(answer({"isa", vectorPath("analysis/lines.cl"), target})["kernels"][0], ""),
        testing::Contains("helper.h:2"));
}

TEST_P(EachVendor, CountsALaunchsLocalArgumentsInTheOccupancy)
{
    const std::string launch = launchOfSource("kernel void k(local int* room) { room[get_local_id(0)] = 1; }",
        R"({"args": [{"name": "room", "local": "i32", "count": 10000}]})");
    const text::Json kernel = answer({"isa", launch, target})["kernels"][0];
    EXPECT_EQ(kernel["local_bytes"], 40000);
    EXPECT_EQ(kernel["occupancy"]["limited_by"], "local_memory");
}

TEST_P(EachVendor, BuildsWithoutADeviceAndReadsItsOwnBinary)
{
    const Path source = scratch.write("my kernel.cl",
        "#include \"size.h\"\n"
            + sourceOf("local int t[SIZE]; t[i] = i; barrier(CLK_LOCAL_MEM_FENCE); out[i] = t[out[i]];"));
    scratch.write("size.h", "\n#define SIZE LENGTH\n");
    const text::Json error = answer({"build", source, target}, 1)["diagnostics"][0];
    EXPECT_EQ(Path(error.value("file", "")), source);
    EXPECT_EQ(error["line"], 4);
    EXPECT_EQ(answer({"isa", source, target}, 1)["diagnostics"][0], error);

    const Path binary = scratch / "k.bin";
    const Words build{"build", source, target, "--options=-DLENGTH=96 -cl-arm-non-uniform-work-group-size", "--binary",
        binary, "--json"};
    const Finished built = cli(build, {"OCL_ICD_VENDORS=" + scratch.path().utf8()});
    EXPECT_EQ(built.json()["kernels"].dump(), R"(["k"])") << built.err;
    EXPECT_THAT(built.out, HasSubstr("left out for " + GetParam().target + ": -cl-arm-"));
    EXPECT_EQ(cli(build).status, 0) << "it may replace its own binary";

    const text::Json read = answer({"isa", binary})["kernels"][0];
    EXPECT_EQ(read["local_bytes"], 96 * 4);
    EXPECT_EQ(read["registers"], answer({"isa", source, target, "--options=-DLENGTH=96"})["kernels"][0]["registers"]);
    EXPECT_THAT(refusal("usage", {"isa", binary, target}), HasSubstr("already compiled"));
}

TEST_P(EachVendor, NamesThePackageOfAMissingCompiler)
{
    const std::vector<std::string> bare{"PATH=" + scratch.path().utf8(), "CUDA_PATH=", "CUDA_HOME="};
    EXPECT_THAT(refusal("device", {"isa", launchOf(""), target}, bare), HasSubstr(GetParam().package));
    const auto listed = [&](const std::vector<std::string>& environment) {
        return kernelIn(
            {{"kernels", cli({"isa", "--targets", "--json"}, environment).json()["targets"]}}, GetParam().target);
    };
    EXPECT_THAT(listed(bare).value("install", ""), HasSubstr(GetParam().package));
    EXPECT_EQ(listed({})["available"], true);
    EXPECT_THAT(refusal("usage", {"build", launchOf(""), target + "9"}), HasSubstr("there is no target"));
}

INSTANTIATE_TEST_SUITE_P(Isa, EachVendor,
    testing::Values(VendorCase{"gfx1100", "s_barrier", "clang version [0-9]+", "clang-22"},
        VendorCase{"dg2-g10", "sync.bar", "ocloc [0-9]+", "intel-opencl-icd"},
        VendorCase{"sm_86", "bar.sync", "clang [0-9]+, ptxas [0-9]+", "cuda"}),
    [](const auto& each) { return each.param.target.substr(0, 3); });

class Isa : public Launches {
protected:
    const std::string ptx = contentOf(Path(KERNELSCOPE_SOURCE) / "tests/fuzz/seeds/scale.ptx");
};

TEST_F(Isa, LeadsFromAnInlinedHelperToTheKernelsOwnLine)
{
    const text::Json calls = answer({"isa", vectorPath("analysis/lines.cl"), "--target=gfx1100"})["kernels"][0];
    EXPECT_THAT(placesOf(calls, "", "caller_"), ElementsAre(":0", "lines.cl:5", "lines.cl:6"));
    EXPECT_THAT(placesOf(calls, "global_store", "caller_"), ElementsAre(":0"));
}

TEST_F(Isa, ListsAHelperThatIsNotInlinedAfterItsKernel)
{
    const std::string helpers = "__attribute__((noinline)) void put(global int* at) { *at = 7; }\n"
                                "__attribute__((noinline)) void unused(global int* at) { *at = 8; }\n"
                                "kernel void other(global int* out) { unused(out); }\n";
    for (const char* target : {"--target=gfx906", "--target=gfx1100", "--target=gfx1201"}) {
        const text::Json kernel =
            answer({"isa", launchOfSource(helpers + sourceOf("put(out + i);"), "{}"), target})["kernels"][0];
        EXPECT_THAT(placesOf(kernel, "global_store"), ElementsAre("k.cl:1")) << target;
        EXPECT_THAT(kernel.dump(), HasSubstr(R"("label":"put")"));
    }
}

TEST_F(Isa, GivesLinesToIntelsKernelsThatUseATableOfTheLibrary)
{
    const std::string launch =
        launchOfSource(sourceOf("global float* f = (global float*)out;\nf[i] = pow(f[i], f[i + 1]);")
                + "kernel void other(global int* out) { *out = 1; }",
            "{}");
    EXPECT_THAT(placesOf(answer({"isa", launch, "--target=dg2-g10"})["kernels"][0], "store"), ElementsAre("k.cl:4"));
}

TEST_F(Isa, BuildsIntelsSubGroupsWhichTheDeviceLacks)
{
    const std::string launch = launchOf("out[i] = intel_sub_group_shuffle(i, 1);");
    EXPECT_EQ(answer({"build", launch, "--target", "DG2-G10"})["target"], "dg2-g10");
    if (cpuIsPocl6()) {
        // It has them.
        EXPECT_THAT(answer({"build", launch, "--device=Portable"})["diagnostics"], IsEmpty());
    } else {
        EXPECT_THAT(answer({"build", launch, "--device=Portable"}, 1).dump(), HasSubstr("a target such as dg2-g10"));
    }
}

TEST_F(Isa, PassesNoOptionOnThatWouldMakeClangWriteOrLoad)
{
    const std::string log = (scratch / "written").utf8();
    const text::Json built =
        answer({"build", launchOf(""), "--target=gfx1100", "--options=-MF\"" + log + "\" -MD -fplugin=x.so"});
    EXPECT_THAT(built["diagnostics"][0].value("message", ""), HasSubstr("-fplugin=x.so"));
    EXPECT_FALSE(os::exists(log));
}

TEST_F(Isa, PlacesAFunctionThatTheLinkerMisses)
{
    const Path source = scratch.write("k.cl", "int elsewhere(int);\n" + sourceOf("out[i] = elsewhere(i);"));
    EXPECT_THAT(cli({"isa", source, "--target=gfx1100"}).err,
        testing::ContainsRegex("k.cl:4: undefined .*symbol: elsewhere\n"));
    EXPECT_THAT(refusal("usage", {"isa", source, "--target=rtx4090"}), HasSubstr("sm_89 (GeForce RTX 40)"));
}

TEST_F(Isa, SaysWhatItCannotRead)
{
    const Path hidden = scratch.write("hidden.cl", "#ifdef cl_no_such\nkernel void k() {}\n#endif\n");
    EXPECT_THAT(cli({"isa", hidden, "--target=gfx1100"}).out, HasSubstr("no kernel for gfx1100"));
    EXPECT_THAT(refusal("usage", {"isa", hidden}), HasSubstr("--target"));
    EXPECT_THAT(refusal("usage", {"isa", launchOf(""), "--target=gfx1100", "--kernel=other"}), HasSubstr("only k"));
    EXPECT_THAT(
        refusal("input", {"isa", samplePath("classifier.om"), "--payload=te_hidden__kernel0"}), HasSubstr("Ascend"));
    EXPECT_THAT(refusal("input", {"isa", scratch.write("notes.txt", "words")}), HasSubstr("notes.txt"));
    EXPECT_THAT(
        refusal("timeout", {"isa", launchOf(""), "--target=gfx1100", "--timeout=0.002"}), HasSubstr("was stopped"));
}

TEST_F(Isa, ReadsPtxInsideAPackWithItsGroupSize)
{
    SKIP_WITHOUT_CUDA_TOOL("ptxas");
    scratch.write("scale.ptx", ptx);
    const text::Json pack{{"kernelName", "scale"}, {"sha256", os::sha256(ptx)}, {"blockIdx.x", 4}, {"blockIdx.y", 1},
        {"blockIdx.z", 1}, {"threadIdx.x", 32}, {"threadIdx.y", 2}, {"threadIdx.z", 1}};
    const text::Json isa = answer({"isa", scratch.write("scale.json", pack.dump()), "--target=sm_86"});
    EXPECT_EQ(isa["kernels"][0]["occupancy"]["group_size"], 64);
    EXPECT_EQ(isa["kernels"][0]["occupancy"]["groups_per_sm"], 16);
    EXPECT_THAT(placesOf(isa["kernels"][0], "mul"), ElementsAre("scale.py:5"));
}

TEST_F(Isa, ReadsPtxOfANewerCompilerAndPlacesItsErrors)
{
    SKIP_WITHOUT_CUDA_TOOL("ptxas");
    QString newer = QString::fromStdString(ptx).replace("7.0", "99.9").replace("\n", "\r\n");
    const text::Json isa = answer({"isa", scratch.write("newer.ptx", "\xEF\xBB\xBF// 核\r\n" + newer.toStdString())});
    EXPECT_THAT(isa["cautions"].dump(), HasSubstr("PTX 99.9 was read as"));
    EXPECT_EQ(isa["kernels"][0]["occupancy"]["group_size"], 128);
    EXPECT_THAT(refusal("input",
                    {"isa", scratch.write("bad.ptx", newer.replace("%rd1, [data]", "%rd1, [other]").toStdString())}),
        HasSubstr("bad.ptx:19"));
}

TEST_F(Isa, FindsLibdeviceWhenPtxasIsAScript)
{
    SKIP_WITHOUT_NVIDIA_COMPILER();
    const Path script =
        scratch.write("bin/ptxas", "#!/bin/sh\nexec " + shellWord(kernels::findPtxas()->utf8()) + " \"$@\"\n");
    std::filesystem::permissions(script.utf8(), std::filesystem::perms::owner_all);
    scratch.write("toolkit/nvvm/libdevice/libdevice.10.bc", contentOf(*kernels::findLibdevice()));
    const Finished built = cli({"isa", vectorPath("analysis/lines.cl"), "--target=sm_86"},
        {"PATH=" + script.parent().utf8() + ":" + std::getenv("PATH"), "CUDA_PATH=" + (scratch / "toolkit").utf8()});
    EXPECT_EQ(built.status, 0) << built.err;
}

TEST_F(Isa, ListsNvidiasOwnInstructions)
{
    SKIP_WITHOUT_CUDA_TOOL("ptxas");
    SKIP_WITHOUT_CUDA_TOOL("nvdisasm");
    const text::Json tiled = answer({"isa", samplePath("transpose/tiled.json"), "--target=sm_90"})["kernels"][0];
    EXPECT_THAT(placesOf(tiled, "stg."), ElementsAre("tiled.cl:14"));
    EXPECT_EQ(tiled["instructions"].back()["text"], "EXIT");
    EXPECT_EQ(tiled["local_bytes"], 4096);
}

TEST_F(Isa, ReadsTritonsRealCubins)
{
    SKIP_WITHOUT_SHARED();
    // cuobjdump gives these registers, and the JSON beside the file has four warps.
    const text::Json isa = answer({"isa",
        sharedPath(
            "corpus/frameworks/triton/3.6.0/types/LURHCG5LQBZGV4XQOVEAODL2CNOZTFV4Y673NGS3S57LYXV3PTXA/plain.cubin")});
    EXPECT_EQ(isa["target"], "sm_80");
    EXPECT_EQ(isa["kernels"][0]["registers"], 9);
    EXPECT_EQ(isa["kernels"][0]["occupancy"]["group_size"], 128);
}

TEST_F(Isa, TheCalculatorSaysNoToAGroupThatCannotLaunch)
{
    EXPECT_EQ(answer({"occupancy", "--target=sm_86", "--registers=64", "--group-size=256"})["groups_per_sm"], 4);
    EXPECT_EQ(
        answer({"occupancy", "--target=sm_86", "--registers=128", "--group-size=1024"}, 1)["limited_by"], "registers");
    EXPECT_THAT(refusal("usage", {"occupancy", "--target=dg2-g10", "--registers=128", "--group-size=256", "--width=5"}),
        HasSubstr("only 1, 8, 16, 32"));
}

} // namespace
} // namespace ks::test
