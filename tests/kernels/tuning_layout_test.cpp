#include "core/kernels/tuning/tuning_file.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

TEST(TuningLayout, MakesNoDifferenceToWhatIsRead)
{
    const Scratch scratch;
    const kernels::Tuning frozen = ok(kernels::loadTuning(frozenPath("tuning-1.json")));
    ok(kernels::saveTuning(frozen, scratch / "lines.json"));
    std::string text = contentOf(scratch / "lines.json");
    const kernels::Tuning byLines = ok(kernels::loadTuning(scratch / "lines.json"));
    EXPECT_EQ(byLines.trials.size(), text::Json::parse(text)["results"].size());
    EXPECT_EQ(kernels::toJson(byLines),
        kernels::toJson(ok(kernels::loadTuning(scratch.write("tree.json", text::Json::parse(text).dump(2))))));

    text.insert(text.rfind("\n]}"), ",");
    EXPECT_THAT(errorOf(kernels::loadTuning(scratch.write("comma.json", text))), HasSubstr("not valid JSON"));
    text.insert(text.rfind("\n]}"), "\n{}");
    EXPECT_THAT(errorOf(kernels::loadTuning(scratch.write("empty.json", text))),
        HasSubstr("results[" + std::to_string(byLines.trials.size()) + "].status"));
}

} // namespace
} // namespace ks::test
