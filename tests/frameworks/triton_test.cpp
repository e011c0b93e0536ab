#include "core/artifacts/inspect.h"
#include "core/artifacts/triton/triton_ir.h"
#include "core/base/native_path.h"
#include "core/kernels/isa/binary_meter.h"
#include "core/os/output_file.h"
#include "tests/frameworks/recordings.h"
#include "tests/support/generators.h"

#include <rapidcheck/gtest.h>
#include <set>

namespace ks::test {
namespace {

struct MadeVariant {
    std::string name = "scale";
    int warps = 4;
    std::string count = ", %count: i32";
    std::string operation = "arith.addi";
    int block = 64;
    int constant = 5;
    std::string variable = "sum";
};

std::string irOf(const MadeVariant& variant)
{
    const std::string type = "tensor<" + std::to_string(variant.block) + "xi32>";
    return "#loc = loc(\"/app/k.py\":3:0)\nmodule {\n  tt.func public @k(%x: !tt.ptr<f32> {tt.divisibility = 16 : i32} "
           "loc(\"x\"(#loc))"
        + variant.count + ") attributes {noinline = false} {\n    %cst = arith.constant dense<"
        + std::to_string(variant.constant) + "> : " + type + " loc(#loc1)\n    %" + variant.variable + " = "
        + variant.operation + " %cst, %cst : " + type + " loc(#loc1)\n  }\n}\n#loc1 = loc(\"/app/k.py\":4:11)\n";
}

Path writeVariant(const Scratch& scratch, const std::string& key, const MadeVariant& variant = {})
{
    const Path stem = Path(key) / variant.name;
    scratch.write(stem.withExtension(".ttir"), irOf(variant));
    scratch.write(stem.withExtension(".npubin"), "binary");
    const text::Json metadata{{"hash", key}, {"name", variant.name}, {"num_warps", variant.warps}, {"mix_mode", key},
        {"target", {{"backend", "npu"}, {"arch", "Ascend910B4"}}}};
    return scratch.write(stem.withExtension(".json"), metadata.dump());
}

text::Json inspectedPacks(const Path& path)
{
    const std::array results{ok(artifacts::inspect({.path = path, .hash = true, .meter = kernels::measureBinary}, {}))};
    std::string json;
    artifacts::writeJson(results, [&](std::string_view piece) { json += piece; });
    return text::Json::parse(json);
}

TEST(TritonRecordings, EachCountAndPromiseIsThatOfTheRealRun)
{
    const text::Json counts = ok(text::readJsonFile(recordingPath("counts.json")))["triton"];
    ASSERT_EQ(counts.size(), 4U);
    for (const auto& [name, real] : counts.items()) {
        const text::Json answer = explained({recordingPath("triton_" + name + ".tar.gz")});
        EXPECT_EQ(answer["misses"], real["compiles"]) << name;
        EXPECT_EQ(promisesIn(answer), real["after"]) << name;
    }
}

TEST(TritonRecordings, CausesNameTheArgumentsAndTheConstantsPlace)
{
    EXPECT_EQ(explained({recordingPath("triton_counts.tar.gz")})["suggestions"][0]["edit"][0],
        R"(@triton.jit(do_not_specialize=["count", "source"]))");
    const text::Json constant = explained({recordingPath("triton_lengths.tar.gz")})["causes"][0]["groups"][0];
    EXPECT_EQ(constant["range"], text::Json({77, 512}));
    EXPECT_EQ(constant["used_at"], text::Json({{"path", "/app/kernels.py"}, {"line", 45}}));
    EXPECT_THAT(compileCausesIn(explained({recordingPath("triton_tuned.tar.gz")})),
        UnorderedElementsAre("scale first_use 1", "scale option 1", "scale dtype 1", "scale constant 1"));
}

TEST(TritonRecordings, PacksHaveRegistersAndOccupancyAndNoLoaderRefusesThem)
{
    for (const auto& [name, arch] :
        {std::pair("triton_counts.tar.gz", "80"), std::pair("triton_counts_amd.tar.gz", "gfx942")}) {
        const text::Json answer = inspectedPacks(recordingPath(name));
        ASSERT_EQ(answer["artifacts"].size(), 4U);
        const text::Json& pack = answer["artifacts"][0];
        EXPECT_EQ(pack["integrity"], "no_digest");
        EXPECT_EQ(pack["triton"]["arch"], arch);
        EXPECT_GT(pack["triton"]["registers"], 0);
        EXPECT_EQ(pack["triton"]["occupancy"], 1.0);
        EXPECT_EQ(pack["triton"]["relocated"], true);
        EXPECT_EQ(answer["refused"]["ge"], 0);
    }
}

TEST(TritonPacks, OneReachedThroughALinkIsNotRelocated)
{
    SKIP_ON_WINDOWS("it makes a link");
    const Scratch scratch;
    const Path pack = writeVariant(scratch, "real/KEY");
    std::filesystem::create_directory_symlink(toNative(scratch / "real"), toNative(scratch / "link"));
    for (const auto& [root, isRelocated] : {std::pair("link", false), std::pair("gone", true)}) {
        scratch.write("real/KEY/__grp__scale.json",
            text::Json{{"child_paths", {{"scale.json", (scratch / root / "KEY/scale.json").utf8()}}}}.dump());
        EXPECT_EQ(inspectedPacks(pack)["artifacts"][0]["triton"]["relocated"], isRelocated);
    }
}

TEST(TritonPacks, AMissingBinaryIsDamageAndAFailedCompileOnlyANote)
{
    const Scratch scratch;
    os::removeFile(writeVariant(scratch, "A").withExtension(".npubin"));
    os::removeFile(writeVariant(scratch, "B"));
    scratch.write("C/__triton_launcher.so", "not loaded");
    const text::Json answer = inspectedPacks(scratch.path());
    ASSERT_EQ(answer["artifacts"].size(), 1U);
    EXPECT_EQ(answer["artifacts"][0]["integrity"], "missing_binary");
    EXPECT_THAT(answer.dump(), AllOf(HasSubstr("has no metadata beside it"), Not(HasSubstr("launcher"))));
}

TEST(TritonVariants, ARenamedVariableOrAPackWithoutIrIsUnexplained)
{
    const Scratch scratch;
    os::removeFile(writeVariant(scratch, "A").withExtension(".ttir"));
    writeVariant(scratch, "B");
    writeVariant(scratch, "C", {.variable = "total"});
    EXPECT_THAT(compileCausesIn(explained({scratch.path(), scratch.path()})),
        ElementsAre("scale unexplained 2", "scale first_use 1"));
}

TEST(TritonVariants, NeitherABlockSizeNorInductorsKernelGetsAnEdit)
{
    const Scratch scratch;
    writeVariant(scratch, "A");
    writeVariant(scratch, "B", {.block = 96});
    writeVariant(scratch, "C", {.name = "triton_poi_fused_add_0"});
    writeVariant(scratch, "D", {.name = "triton_poi_fused_add_0", .constant = 9});
    const text::Json answer = explained({scratch.path()});
    EXPECT_THAT(answer["suggestions"], IsEmpty());
    EXPECT_THAT(answer["causes"].dump(), AllOf(HasSubstr("next_power_of_2"), HasSubstr("Inductor wrote this kernel")));
}

RC_GTEST_PROP(TritonVariants, EachCauseCountsTheGroupsThatItsStepAdds, ())
{
    const Scratch scratch;
    const std::array<std::string, 3> counts{"", ", %count: i32", ", %count: i32 {tt.divisibility = 16 : i32}"};
    std::array<std::set<std::vector<int>>, 4> groups;
    const int packs = between(1, 8);
    for (int pack = 0; pack < packs; ++pack) {
        const std::vector<int> key{between(1, 2), between(0, 2), between(0, 1), between(1, 2)};
        writeVariant(scratch, std::to_string(pack),
            {.warps = key[0],
                .count = counts.at(key[1]),
                .operation = key[2] == 0 ? "arith.addi" : "arith.muli",
                .constant = key[3]});
        for (std::size_t step = 0; step < groups.size(); ++step) {
            groups.at(step).emplace(key.begin(), key.begin() + static_cast<std::ptrdiff_t>(step) + 1);
        }
    }
    std::map<std::string, std::size_t> found;
    const text::Json answer = explained({scratch.path()});
    for (const text::Json& cause : answer["causes"]) {
        found[cause["cause"]] = cause["count"];
    }
    RC_ASSERT(found["first_use"] == 1U);
    RC_ASSERT(found["option"] == groups[0].size() - 1);
    RC_ASSERT(found["specialization"] == groups[1].size() - groups[0].size());
    RC_ASSERT(found["source"] == groups[2].size() - groups[1].size());
    RC_ASSERT(found["constant"] == groups[3].size() - groups[2].size());
    RC_ASSERT(found["unexplained"] == static_cast<std::size_t>(packs) - groups[3].size());
}

} // namespace
} // namespace ks::test
