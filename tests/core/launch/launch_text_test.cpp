#include "core/launch/launch_form.h"
#include "core/launch/launch_text.h"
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
        for (const FormRow& row : ok(formOf(text))) {
            for (const auto& field : {row.type, row.value, row.init, row.expect}) {
                text = field ? ok(withField(text, *field)) : text;
            }
        }
        EXPECT_EQ(Json::parse(text), Json::parse(contentOf(path))) << path;
    }
}

TEST(LaunchForm, AnyDamagedLaunchHasAFormOrAnError)
{
    const std::string text = contentOf(samplePath("blend/blend.json"));
    const Json flat = Json::parse(text).flatten();
    EXPECT_TRUE(rc::check([&] {
        Json launch = Json::parse(text);
        Json::json_pointer place(std::next(flat.begin(), between<int>(0, static_cast<int>(flat.size()) - 1)).key());
        for (int up = between(0, 2); up > 0; --up) {
            place = place.parent_pointer();
        }
        launch[place] = Json::parse(*rc::gen::element("null", "3", "[]", "{}", "\"x\"", "[[1], 2]"));
        for (const FormRow& row : formOf(launch.dump()).value_or(std::vector<FormRow>())) {
            const auto changed = withField(launch.dump(), {row.value->kind, row.value->place, "min(1, 2), 3"});
            RC_ASSERT((changed ? changed->find("min(1, 2)") != std::string::npos : !changed.error().message.empty()));
        }
        const auto shaped = withTensors(launch.dump(), described("Add(f16[4,8], f16[8])").tensors, {});
        RC_ASSERT((shaped ? parseLaunchFile(*shaped, {}).has_value() : !shaped.error().message.empty()));
    }));
}

TEST(LaunchText, AConfigurationKeepsTheKeysAndTheFormulasThatStillHold)
{
    const std::string text =
        R"({"source": "k.cl", "kernel": "k", "defines": {"N": 64, "W": 8}, "global": "N", "local": ["W"]})";
    EXPECT_EQ(ok(withConfiguration(text, {{{"W", "16"}, {"T", "float4"}}, {16}})), R"({
  "source": "k.cl",
  "kernel": "k",
  "defines": {"N": 64, "W": 16, "T": "float4"},
  "global": "N",
  "local": ["W"]
}
)");
    EXPECT_EQ(Json::parse(ok(withConfiguration(text, {{}, {4}})))["local"].dump(), "[4]");
    EXPECT_FALSE(Json::parse(ok(withConfiguration(text, {}))).contains("local"));
}

TEST(LaunchText, ADescriptorFillsBuffersAtTheTopOfItsRanges)
{
    const std::string text = R"({"source": "k.cl", "kernel": "k", "global": 64, "local": 64, "args": [
        {"name": "y", "buffer": "f32", "count": 1, "expect": {"fill": 1}}, {"name": "x", "buffer": "f32", "count": 1, "init": {"fill": 1}}]})";
    const Descriptor cast = described("Cast(f16[1..10,12]) -> (i8[120])");
    const Json launch = Json::parse(ok(withTensors(text, cast.tensors, cast.outputs)));
    EXPECT_EQ(launch["args"],
        Json::parse(
            R"([{"name": "y", "buffer": "i8", "count": 120}, {"name": "x", "buffer": "f16", "count": 120, "init": {"fill": 1}}])"));
    EXPECT_EQ(launch["global"].dump() + launch["local"].dump(), "[120][8]");
    EXPECT_THAT(errorOf(withTensors(text, described("Abs(f16[-1])").tensors, {})), HasSubstr("without an upper bound"));
}

} // namespace
} // namespace ks::test
