#include "core/base/strings.h"
#include "core/os/output_file.h"
#include "core/os/sha256.h"
#include "core/text/json_field.h"
#include "core/text/text_codec.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace ks::test {
namespace {

TEST(ByteReader, NamesTheFieldAndOffsetOfAShortRead)
{
    ByteReader reader(std::string_view("\x01\x02\x03\x04\x05", 5), 100);
    EXPECT_EQ(ok(reader.read<std::uint32_t>("count")), 0x04030201U);
    const auto second = reader.read<std::uint32_t>("size");
    EXPECT_THAT(errorOf(second), HasSubstr("size"));
    EXPECT_EQ(second.error().location.offset, 104U);
    EXPECT_FALSE(reader.take(UINT64_MAX, "body"));
}

TEST(Text, AValueThatLooksLikeAPlaceholderStaysText)
{
    EXPECT_EQ(Text::tr("%1 and %2", "%2", 7).english(), "%2 and 7");
}

TEST(Sha256, GivesThePublishedDigest)
{
    EXPECT_EQ(os::sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST(Json, ReadsAMarkedFileInEitherEncoding)
{
    const Scratch scratch;
    EXPECT_EQ(ok(text::readJsonFile(scratch.write("8.json", "\xEF\xBB\xBF{\r\n\"a\": 1}")))["a"], 1);
    EXPECT_EQ(ok(text::readJsonFile(scratch.write("16.json",
                  std::string("\xFF\xFE[\0"
                              "7\0]\0",
                      8))))[0],
        7);
}

TEST(Json, NamesTheLineAndColumnOfAnError)
{
    const Scratch scratch;
    EXPECT_THAT(errorOf(text::readJsonFile(scratch.write("bad.json", "{\n  \"a\": ?}"))),
        HasSubstr("bad.json:2:8: not valid JSON"));
}

TEST(Json, RefusesNestingPastTheLimit)
{
    const auto nested = [](std::size_t depth) {
        return text::parseJson(std::string(depth, '[') + std::string(depth, ']'));
    };
    EXPECT_TRUE(nested(text::maxJsonDepth));
    EXPECT_EQ(nested(text::maxJsonDepth + 1).error().kind, ErrorKind::Limit);
}

TEST(File, RefusesWhatIsTooLargeOrNotAFile)
{
    const Scratch scratch;
    EXPECT_EQ(os::readFile(scratch.write("five", "12345"), 4).error().kind, ErrorKind::Limit);
    EXPECT_THAT(errorOf(os::File::open(scratch.path())), HasSubstr("not a regular file"));
}

TEST(File, SaysSoWhenItHasChangedOrGone)
{
    const Scratch scratch;
    const os::FileSlice slice = ok(os::File::open(scratch.write("data", "12345"))).whole();
    EXPECT_EQ(ok(os::readSlice(slice, 5)), "12345");
    scratch.write("data", "12");
    EXPECT_THAT(errorOf(os::readSlice(slice, 5)), HasSubstr("changed"));
    std::filesystem::remove(toNative(slice.path));
    EXPECT_THAT(errorOf(os::readSlice(slice, 5)), HasSubstr("No such file"));
}

TEST(OutputFile, AFailedSaveLeavesTheOldFile)
{
    const Scratch scratch;
    const Path path = scratch.write("kept", "old");
    EXPECT_FALSE(os::saveFile(
        path, [](const os::Write& write) { return write("new").and_then([] { return Result<>(cancelled()); }); }));
    EXPECT_EQ(contentOf(path), "old");
    EXPECT_THAT(ok(os::listFolder(scratch.path(), {})).files, ElementsAre("kept"));
}

TEST(OutputFile, AnyNameBecomesOneFileInsideTheFolder)
{
    EXPECT_TRUE(rc::check([](const std::string& name) {
        const std::string safe = os::safeFileName(name + (between(0, 1) == 0 ? "/../.." : std::string(300, 'x')));
        RC_ASSERT(!safe.empty() && safe.size() <= 200U && safe.front() != '.');
        RC_ASSERT(safe.find_first_of(std::string_view("/\0", 2)) == std::string::npos);
    }));
}

TEST(TextCodec, NothingPrintedCanSteerATerminal)
{
    EXPECT_EQ(text::printable("a\x1b[2J\n\xFF算"), "a␛[2J␊\uFFFD算");
    EXPECT_EQ(text::displayWidth("a算"), 3U);
    // A combining accent, a full-width yen sign, and an alchemical sign, which is narrow.
    EXPECT_EQ(text::displayWidth("e\u0301\uFFE5\U0001F700"), 4U);
}

TEST(Text, OneThatRepeatsItsValueAtEveryLevelIsCut)
{
    Text text = Text::of("x");
    for (int level = 0; level < 15; ++level) {
        text = {"%1%1%1%1%1%1%1%1", {text}, true};
    }
    EXPECT_LE(text.english().size(), 32 * os::mebibyte);
    EXPECT_EQ((Text{"%1-%1", {Text::of("a")}, true}.english()), "a-a");
}

} // namespace
} // namespace ks::test
