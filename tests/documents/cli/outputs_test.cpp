#include "core/base/native_path.h"
#include "core/tensor/host_tensor.h"
#include "tests/kernels/cli/launch_fixture.h"
#include "tests/support/traces.h"

namespace ks::test {
namespace {

class Outputs : public Launches {
protected:
    /// The command ends in the flag that names the output.
    static void expectSpared(Words words, const Path& file, const std::string& why)
    {
        const std::string before = contentOf(file);
        words.emplace_back(file.utf8());
        EXPECT_THAT(refusal("usage", words), HasSubstr(why)) << words.front() << " onto " << file;
        EXPECT_EQ(contentOf(file), before);
    }

    std::string trace = scratch.write("a.jsonl", traceLines({"Add(f16[1])", "Add(f16[2])", "Add(f16[3])"})).utf8();
    std::string tuning = scratch.write("tuning.json", contentOf(frozenPath("tuning-1.json"))).utf8();
};

TEST_F(Outputs, ReplaceOnlyAnEmptyFileOrTheirOwnKind)
{
    const std::string launch = launchOf("out[i] = i;", R"({"config_id": "k", "tune": {"local": [64]}})");
    const std::string manifest = scratch.write("manifest.json", R"([{"file": "k.cl"}])").utf8();
    const std::vector<Words> commands{{"report", trace, "-o"}, {"explain", trace, "--suggest"},
        {"capture", frozenPath("capture-1"), "--chrome-trace"}, {"profile", frozenPath("profile-1.json"), "-o"},
        {"tune", tuning, "--t4"}, {"merge", tuning, "-o"}, {"store", "build", manifest, "-o"},
        {"build", launch, onCpu, "--binary"}, {"tune", launch, onCpu, "--apply"}, {"tune", launch, onCpu, "--acl-csv"},
        {"tune", tuning, "-o"}, {"run", launch, onCpu, "--report"}};
    const std::vector<Path> others{scratch.write("b.jsonl", contentOf(trace)),
        scratch.write("b.log", matmulLine("cache_miss", 3)), scratch.write("index.html", "<!DOCTYPE html><p>Mine"),
        scratch.write("data.json", R"({"traceEvents": [], "results": []})"),
        scratch.write("program", contentOf("/bin/true"))};
    Path previous = others.front();
    for (std::size_t index = 0; index < commands.size(); ++index) {
        for (const Path& other : others) {
            expectSpared(commands[index], other, "exists and is not");
        }
        expectSpared(commands[index], previous, "; choose another name");
        previous = scratch.write("output-" + std::to_string(index), "");
        Words words = commands[index];
        words.emplace_back(previous.utf8());
        answer(words);
        answer(words);
        EXPECT_THAT(contentOf(previous), Not(IsEmpty())) << words.front();
    }
}

TEST_F(Outputs, AreNeverAnInputUnderAnyName)
{
    const std::string input = "is one of the inputs";
    const Path ranges = scratch / "ranges.jsonl";
    answer({"explain", trace, "--suggest", ranges});
    std::filesystem::create_symlink(toNative(ranges), toNative(scratch / "link"));
    std::filesystem::create_hard_link(toNative(ranges), toNative(scratch / "twin"));
    for (const Path& name : {ranges, scratch / "link", scratch / "twin"}) {
        expectSpared({"explain", trace, "--entries", ranges, "--suggest"}, name, input);
    }
    expectSpared({"explain", trace, "--baseline", ranges, "--suggest"}, ranges, input);
    expectSpared({"merge", tuning, "-o"}, tuning, input);
    const Path profile = scratch.write("profile.json", contentOf(frozenPath("profile-1.json")));
    expectSpared({"profile", profile, "-o"}, profile, input);

    const Path header = scratch.write("empty.h", "");
    const std::string launch = launchOfSource("#include \"empty.h\"\n" + sourceOf(""), "{}");
    expectSpared({"run", launch, "--report"}, header, input);
    expectSpared({"build", launch, "--binary"}, header, input);
    EXPECT_THAT(refusal("usage", {"tune", launch, "-o", scratch / "both", "--t4", scratch / "both"}),
        HasSubstr("is named for two outputs"));
}

TEST_F(Outputs, SuggestionsAreKnownByTheirMarkOrByTheFirstReleasesRanges)
{
    const auto isReplaced = [&](const std::string& name, const std::string& held) {
        const Path file = scratch.write(name, held);
        const int status = cli({"explain", trace, "--suggest", file}).status;
        EXPECT_EQ(status == 0, contentOf(file) != held) << held;
        return status == 0;
    };
    const std::string marked = R"({"op_type": "Mul", "tensors": [], "suggested_by": "kernelscope"})";
    EXPECT_TRUE(isReplaced("s.jsonl", marked + "\n" + marked));
    EXPECT_TRUE(isReplaced("s.json", R"([{"op": "Mul", "input_desc": [], "suggested_by": "kernelscope"}])"));
    EXPECT_FALSE(isReplaced("s.jsonl", marked + "\n" + traceLines({"Mul(f16[1])"})));

    EXPECT_TRUE(isReplaced("s.jsonl",
        R"({"op_type": "Mul", "attributes": {}, "scope_id": [], "binaries": [], "tensors": [{"dtype": )"
        R"("DT_FLOAT16", "format": "ND", "origin_format": "ND", "shape": [-1], "origin_shape": [-1], )"
        R"("shape_range": [[1, 3]]}], "outputs": []})"));
    EXPECT_TRUE(isReplaced("s.json",
        R"([{"op": "Mul", "input_desc": [{"type": "float16", "format": "ND", "shape": [-1], "shape_range":)"
        R"( [[1, 3]]}], "output_desc": []}])"));
    EXPECT_FALSE(isReplaced("s.json",
        R"([{"op": "Mul", "input_desc": [{"format": "ND", "type": "float16", "shape": [-1], "shape_range": [[1, 3]]}],
        "output_desc": []}])"));
}

TEST_F(Outputs, SavedBuffersReplaceOnlyNpyFiles)
{
    const Words words{"run", launchOf("out[i] = i;"), onCpu, "--save", scratch / "saved"};
    const Path saved = scratch.write("saved/out.npy", "mine");
    EXPECT_THAT(refusal("usage", words), HasSubstr("is not a .npy file"));
    EXPECT_EQ(contentOf(saved), "mine");
    scratch.write("saved/out.npy", tensor::npyHeader({tensor::ElementType::I32, {0}}));
    answer(words);
    EXPECT_EQ(ok(tensor::parseNpy(contentOf(saved))).count(), 64U);
}

} // namespace
} // namespace ks::test
