#include "core/kernels/launch/launch_form.h"
#include "core/kernels/launch/launch_text.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

TEST(LaunchForm, RetypingEveryFieldChangesNothing)
{
    for (const Path& path :
        {samplePath("matmul/gemm.json"), samplePath("blend/blend.json"), frozenPath("launch-1.json")}) {
        std::string text = contentOf(path);
        int retyped = 0;
        for (const kernels::FormRow& row : ok(kernels::formOf(text))) {
            for (const auto& field : {row.type, row.value, row.init, row.expect}) {
                if (field) {
                    ++retyped;
                    text = ok(kernels::withField(text, *field));
                }
            }
        }
        EXPECT_GT(retyped, 5) << path;
        EXPECT_EQ(text::Json::parse(text), text::Json::parse(contentOf(path))) << path;
    }
}

TEST(LaunchForm, AnyDamagedLaunchHasAFormOrAnError)
{
    const std::string text = contentOf(samplePath("blend/blend.json"));
    const text::Json flat = text::Json::parse(text).flatten();
    EXPECT_TRUE(rc::check([&] {
        text::Json launch = text::Json::parse(text);
        text::Json::json_pointer pointer(
            std::next(flat.begin(), between<int>(0, static_cast<int>(flat.size()) - 1)).key());
        for (int up = between(0, 2); up > 0; --up) {
            pointer = pointer.parent_pointer();
        }
        launch[pointer] = text::Json::parse(*rc::gen::element("null", "3", "[]", "{}", "\"x\"", "[[1], 2]"));
        for (const kernels::FormRow& row : kernels::formOf(launch.dump()).value_or(std::vector<kernels::FormRow>())) {
            if (!row.value) {
                continue;
            }
            const auto changed =
                kernels::withField(launch.dump(), {row.value->kind, row.value->pointer, "min(1, 2), 3"});
            RC_ASSERT((changed ? changed->find("min(1, 2)") != std::string::npos : !changed.error().message.empty()));
        }
        const auto shaped = kernels::withTensors(launch.dump(), described("Add(f16[4,8], f16[8])").tensors, {});
        RC_ASSERT((shaped ? kernels::parseLaunchFile(*shaped, {}).has_value() : !shaped.error().message.empty()));
    }));
}

TEST(LaunchText, AConfigurationKeepsTheKeysAndTheFormulasThatStillHold)
{
    const std::string text =
        R"({"source": "k.cl", "kernel": "k", "defines": {"N": 64, "W": 8}, "global": "N", "local": ["W"]})";
    EXPECT_EQ(ok(kernels::withConfiguration(text, {{{"W", "16"}, {"T", "float4"}}, {16}})), R"({
  "source": "k.cl",
  "kernel": "k",
  "defines": {"N": 64, "W": 16, "T": "float4"},
  "global": "N",
  "local": ["W"]
}
)");
    EXPECT_EQ(text::Json::parse(ok(kernels::withConfiguration(text, {{}, {4}})))["local"].dump(), "[4]");
    EXPECT_FALSE(text::Json::parse(ok(kernels::withConfiguration(text, {}))).contains("local"));
}

TEST(LaunchText, ADescriptorFillsBuffersAtTheTopOfItsRanges)
{
    const std::string text = R"({"source": "k.cl", "kernel": "k", "global": 64, "local": 64, "args": [
        {"name": "y", "buffer": "f32", "count": 1, "expect": {"fill": 1}}, {"name": "x", "buffer": "f32", "count": 1, "init": {"fill": 1}}]})";
    const descriptor::Descriptor cast = described("Cast(f16[1..10,12]) -> (i8[120])");
    const text::Json launch = text::Json::parse(ok(kernels::withTensors(text, cast.tensors, cast.outputs)));
    EXPECT_EQ(launch["args"],
        text::Json::parse(
            R"([{"name": "y", "buffer": "i8", "count": 120}, {"name": "x", "buffer": "f16", "count": 120, "init": {"fill": 1}}])"));
    EXPECT_EQ(launch["global"].dump() + launch["local"].dump(), "[120][8]");
    EXPECT_THAT(errorOf(kernels::withTensors(text, described("Abs(f16[-1])").tensors, {})),
        HasSubstr("without an upper bound"));
}

} // namespace
} // namespace ks::test
