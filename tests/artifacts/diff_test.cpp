#include "core/artifacts/diff/diff.h"
#include "core/artifacts/om/graph.h"
#include "core/base/strings.h"
#include "resources/makers/artifact_maker.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

std::vector<std::string> changesBetween(const Path& before, const Path& after)
{
    std::vector<std::string> lines;
    for (const artifacts::Change& change : ok(artifacts::diff({before, after}, {})).changes) {
        lines.push_back("+-~"[static_cast<int>(change.change)] + change.name
            + joined(change.fields, "", [](const artifacts::FieldChange& field) { return " " + field.field; }));
    }
    return lines;
}

TEST(Diff, ListsThePacksThatOneDeviceLacks)
{
    const Scratch scratch;
    for (const char* name : {"0/a", "0/b", "0/sub/c", "1/a"}) {
        scratch.writePack(name);
    }
    EXPECT_THAT(changesBetween(scratch / "0", scratch / "1/"), ElementsAre("-b.json", "-sub/c.json"));
    EXPECT_THAT(changesBetween(scratch / "1", scratch / "0"), ElementsAre("+b.json", "+sub/c.json"));
}

TEST(Diff, PacksDifferByFieldAndByBinaryButNotByLayout)
{
    const Scratch scratch;
    const Path first = scratch.writePack("0/k");
    const Path second = scratch.writePack("1/k");
    scratch.write("1/k.json", "\xEF\xBB\xBF \r\n" + contentOf(first));
    EXPECT_THAT(changesBetween(first, second), IsEmpty());
    scratch.writePack("1/k", R"({"blockDim": 2, "compileInfo": {"tile": 4}})");
    scratch.write("1/k.o", "BINARY");
    EXPECT_THAT(changesBetween(first, second), ElementsAre("~k.json binary.sha256 blockDim compileInfo.tile"));
    scratch.write("1/k.json", "{");
    EXPECT_THAT(changesBetween(scratch / "0", scratch / "1"), ElementsAre(StartsWith("~k.json")));
}

TEST(Diff, AttributesDifferAlsoWhereTheirTextIsCut)
{
    using artifacts::om::AttributeValue;
    const std::string early = std::string(3000, 'x') + "a";
    const std::string late = std::string(3000, 'x') + "b";
    EXPECT_NE(
        artifacts::om::distinctText({std::string_view(early)}), artifacts::om::distinctText({std::string_view(late)}));
    EXPECT_NE(artifacts::om::distinctText({AttributeValue::Blob{"ab"}}),
        artifacts::om::distinctText({AttributeValue::Blob{"ac"}}));
    AttributeValue::List numbers(3000, {std::int64_t{1}});
    const std::string ones = artifacts::om::distinctText({numbers});
    EXPECT_EQ(artifacts::om::distinctText({numbers}), ones);
    numbers.back() = {std::int64_t{2}};
    EXPECT_NE(artifacts::om::distinctText({numbers}), ones);
    EXPECT_EQ(artifacts::om::distinctText({std::string_view("SAME")}), "SAME");
}

TEST(Diff, LibrariesGoByVendorAndNameInAnyOrder)
{
    const Scratch scratch;
    const auto store = [&](const char* name, const std::vector<make::Item>& items) {
        return scratch.write(name, make::store(artifacts::StoreKind::Libraries, items));
    };
    const Path first = store("first", {{"a", "1", "v"}, {"a", "2", "v"}, {"b", "3", "v"}});
    EXPECT_THAT(
        changesBetween(first, store("shuffled", {{"b", "3", "v"}, {"a", "2", "v"}, {"a", "1", "v"}})), IsEmpty());
    EXPECT_THAT(changesBetween(first, store("other", {{"a", "2", "v"}, {"a", "9", "v"}, {"b", "3", "w"}})),
        ElementsAre("~a sha256", "-b", "+b"));
    EXPECT_THAT(changesBetween(first, scratch.write("junk", contentOf(first) + "junk")), ElementsAre("~junk damage"));
    EXPECT_THAT(errorOf(artifacts::diff({first, scratch.path()}, {})), HasSubstr("not of one kind"));
}

TEST(Diff, APartitionThatNothingDecodesDiffersByItsBytes)
{
    const Scratch scratch;
    // Outside a flow model, these two numbers hold no flow graph and no nested model.
    for (const auto& [type, name] : {std::pair(6U, "MODEL_INOUT_INFO"), std::pair(7U, "FLOW_SUBMODEL")}) {
        const Path before = scratch.write("a.om", make::model({.otherPartitions = {{type, "one"}}}));
        const Path after = scratch.write("b.om", make::model({.otherPartitions = {{type, "two"}}}));
        EXPECT_THAT(changesBetween(before, after), ElementsAre("~" + std::string(name) + " sha256"));
    }
}

} // namespace
} // namespace ks::test
