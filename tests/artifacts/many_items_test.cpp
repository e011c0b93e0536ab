#include "core/artifacts/om/container.h"
#include "core/artifacts/package/op_package.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

TEST(ManyItems, AnIndexThatIsAddedTwiceListsEachBinaryOnce)
{
    constexpr std::size_t count = 5000;
    text::Json index;
    for (std::size_t number = 0; number < count; ++number) {
        text::Json& binary = index["binList"].emplace_back();
        binary["binInfo"]["jsonFilePath"] = std::to_string(number) + ".json";
        binary["simplifiedKey"] = "Abs/d=0,p=0/1,2/1,2";
    }
    artifacts::OpPackage package;
    artifacts::addIndex(package, index, "abs.json");
    artifacts::addIndex(package, index, "copy.json");
    const artifacts::PackagedOperator& op = package.chips.at("").operators.at("Abs");
    EXPECT_EQ(op.binaries.size(), count);
    ASSERT_EQ(op.binariesByKey.at("Abs/d=0,p=0/1,2/1,2").size(), count);
    EXPECT_EQ(op.binariesByKey.begin()->second.at(10), "10.o");
}

TEST(ManyItems, ACutPartitionInTheLastOfTheMostTablesIsNamed)
{
    constexpr std::uint32_t tables = 65'536;
    std::string bytes(artifacts::om::fileMagic);
    const auto put = [&](std::size_t offset, std::uint32_t number) {
        bytes.resize(offset);
        appendNumber(bytes, number);
    };
    put(8, 0x20000000);
    put(76, 16 * tables);
    put(156, tables);
    for (std::size_t table = 0; table < tables; ++table) {
        put(artifacts::om::headerSize + 16 * table, 1);
        put(artifacts::om::headerSize + 16 * table + 12, table + 1 == tables ? 1 : 0);
    }
    const Scratch scratch;
    const os::File file = ok(os::File::open(scratch.write("m.om", bytes)));
    Problems problems;
    EXPECT_EQ(artifacts::om::readContainer(file, {0, file.size()}, problems).tables.size(), tables);
    EXPECT_THAT(messagesOf(problems), ElementsAre(HasSubstr("partition 65535 runs past the end")));
}

TEST(ManyItems, ARepeatedKeyIsFoundAfterALongListOfObjects)
{
    std::string text = R"({"list": [{"list": 1})";
    for (int count = 0; count < 200'000; ++count) {
        text += R"(,{"a": 1})";
    }
    EXPECT_EQ(text::repeatedKeyIn(text + R"(], "a": 1})"), std::nullopt);
    EXPECT_EQ(text::repeatedKeyIn(text + R"(], "list": 1})"), "list");
}

} // namespace
} // namespace ks::test
