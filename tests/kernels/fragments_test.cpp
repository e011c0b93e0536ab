#include "core/artifacts/artifact_reader.h"
#include "core/artifacts/diff/diff.h"
#include "core/artifacts/om/model_format.h"
#include "core/artifacts/store/store_format.h"
#include "core/base/strings.h"
#include "resources/makers/artifact_maker.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

/// What is translated comes out in capitals.
std::string inCapitals(const Text& text)
{
    return text.render([](const Text& part) { return uppered(part.englishPattern()); });
}

TEST(Fragments, TheFieldOfAShortReadIsTranslated)
{
    const Scratch scratch;
    const auto messages = [&](const std::string& bytes, const artifacts::ArtifactFormat* kind) {
        return joined(ok(artifacts::readArtifact(scratch.write("cut", bytes), {.as = kind}, {})).problems, "\n",
            [](const Problem& problem) { return inCapitals(problem.message); });
    };
    EXPECT_THAT(messages("ab", &artifacts::soStoreFormat()), HasSubstr("ENTRY COUNT NEEDS 4 BYTES"));
    EXPECT_THAT(
        messages(make::model({}).substr(0, 270), &artifacts::modelFormat()), HasSubstr("PARTITION TABLE NEEDS"));
}

TEST(Fragments, StandardInputIsTranslatedAndAPathIsNot)
{
    const Text piped = located({.path = std::string(standardInputName), .line = 3}, Text::tr("bad"));
    EXPECT_EQ(piped.english(), "standard input:3: bad");
    EXPECT_EQ(inCapitals(piped), "STANDARD INPUT:3: BAD");
    EXPECT_EQ(inCapitals(located({"a.cl", {}, 3, 7}, Text::tr("bad"))), "a.cl:3:7: BAD");
}

TEST(Fragments, AChangedAttributeHasATranslatedLabelAndAnEnglishKey)
{
    const Scratch scratch;
    make::ModelRecipe recipe{.ops = {{"relu", described("Relu(f16[4])"), "RELU"}}};
    for (const char* slope : {"0.2", "0.9"}) {
        recipe.ops[0].descriptor.attributes["slope"] = {std::string(slope)};
        scratch.write(Path(slope) / "m.om", make::model(recipe));
    }
    const artifacts::FieldChange field =
        ok(artifacts::diff({scratch / "0.2", scratch / "0.9"}, {})).changes.at(0).fields.at(0);
    EXPECT_EQ(field.field, "relu: attribute slope");
    EXPECT_EQ(inCapitals(field.label), "relu: ATTRIBUTE slope");
}

} // namespace
} // namespace ks::test
