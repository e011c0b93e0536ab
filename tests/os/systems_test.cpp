#include "core/base/path_spelling.h"
#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "core/os/bare/lock_file.h"
#include "core/os/bare/program_end.h"
#include "core/os/qt_strings.h"
#include "core/os/relative_path.h"
#include "core/os/stored_names.h"
#include "core/os/unpacked.h"
#include "core/os/wildcards.h"
#include "tests/support/support.h"

#include <QByteArrayView>
#include <QDateTime>
#include <QFile>

#include <rapidcheck.h>

namespace ks::test {
namespace {

TEST(Systems, WindowsHasOneSpellingOfAName)
{
    for (const auto& [typed, plain, root] : std::vector<std::array<std::string, 3>>{
             {R"(c:\a\b)", "C:/a/b", "C:/"},
             {R"(\\?\d:\a)", "D:/a", "D:/"},
             {R"(\\nas\team\a)", "//nas/team/a", "//nas/team/"},
             {R"(\\?\UNC\nas\team)", "//nas/team", "//nas/team"},
             {R"(\a)", "/a", "/"},
             {R"(..\a:b)", "../a:b", ""},
         }) {
        EXPECT_EQ(plainSpelling(typed, System::Windows), plain);
        EXPECT_EQ(rootOf(plain, System::Windows), root);
        EXPECT_EQ(plainSpelling(typed, System::Linux), typed);
    }
    EXPECT_EQ(rootOf("C:/a", System::Linux), "");
}

TEST(Systems, AWordIsQuotedForEachShell)
{
    EXPECT_EQ(typedWord("a b's", System::Linux), R"('a b'\''s')");
    EXPECT_EQ(typedWord("C:/a/b.om", System::Windows), "C:/a/b.om");
    EXPECT_EQ(typedWord("a b's", System::Windows), R"("a b's")");
    EXPECT_EQ(typedWord(R"(R&D\)", System::Windows), R"("R&D\\")");
    EXPECT_EQ(typedWord("a%TMP%b", System::Windows), R"("a"%"TMP"%"b")");
    EXPECT_EQ(typedWord(R"(a"&b)", System::Windows), R"(^"a\^"^&b^")");
    EXPECT_EQ(typedWord("", System::Windows), R"("")");
}

TEST(Systems, EachNamesTheOthersCrashes)
{
    EXPECT_EQ(os::endText({.status = 139, .bySignal = true}).english(), "signal 11, Segmentation fault");
    EXPECT_EQ(os::endText({.status = static_cast<int>(0xC00000FD)}).english(), "exception 0xC00000FD, Stack overflow");
    EXPECT_EQ(os::endText({.status = -1}).english(), "exit status -1");
}

TEST(Systems, AnyMembersNameIsStoredUnderOneThatWindowsTakesAndComesBack)
{
    const auto name = rc::gen::map(rc::gen::resize(5,
                                       rc::gen::container<std::vector<std::string>>(rc::gen::element<std::string>(
                                           "a", "A", "nul", ".", " ", ":", "?", "\\", "算", "\xE9", "\uF041", "\n"))),
        [](const std::vector<std::string>& pieces) { return joined(pieces, "") + "x"; });
    EXPECT_TRUE(rc::check([&] {
        const std::string given = *name;
        const std::string stored = os::storedName(given, System::Windows);
        RC_ASSERT(os::nameBeforeStoring(stored, System::Windows) == given);
        RC_ASSERT(QByteArrayView(stored).isValidUtf8() && lowered(stored) == stored && !os::isDeviceName(stored));
        RC_ASSERT(stored.find_first_of(":?\\\n") == std::string::npos);
    }));
    EXPECT_EQ(os::storedName("../a./算子.o", System::Windows), "../a\uF02E/算子.o");
}

TEST(Systems, AnArchiveKeepsMembersThatWindowsWouldRefuseOrConfuse)
{
    const Scratch scratch;
    const Path archive = scratch.write("run.tar", "");
    const std::vector<std::string> names{"12:00:00.log", "Add.o", "add.o", "aux.h", "what?."};
    auto unpacked = std::make_shared<os::Unpacked>();
    unpacked->folder = ok(os::PrivateFolder::make());
    for (const std::string& name : names) {
        ok(unpacked->folder->write("PROF/" + name, [&](const os::Write& write) { return write(name); }));
    }
    os::registerUnpacked(archive, unpacked);
    EXPECT_EQ(ok(os::listFolder(archive / "PROF", {})).files, names);
    for (const std::string& name : names) {
        EXPECT_EQ(contentOf(archive / "PROF" / name), name);
    }
    os::forgetUnpacked(archive);
}

TEST(Systems, APathOfManyHundredCharactersIsWrittenListedAndRead)
{
    const Scratch scratch;
    Path folder = scratch.path();
    for (int depth = 0; depth < 8; ++depth) {
        folder /= "算子 " + std::string(60, 'k');
    }
    ok(os::makeFolder(folder));
    ok(os::saveFile(folder / "first", "bytes"));
    ok(os::renamePath(folder / "first", folder / "second"));
    EXPECT_THAT(ok(os::listFolder(folder, {})).files, ElementsAre("second"));
    EXPECT_EQ(contentOf(folder / "../" / folder.fileName() / "second"), "bytes");
    EXPECT_EQ(os::resolvedPath(folder / "./second"), folder / "second");
    os::removeFile(folder / "second");
    EXPECT_TRUE(os::isEmpty(folder));
}

TEST(Systems, AFilesTimeCountsFrom1970)
{
    const Scratch scratch;
    QFile file(os::toQString(scratch / "pack"));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    ASSERT_TRUE(file.setFileTime(QDateTime::fromMSecsSinceEpoch(1'700'000'000'123), QFile::FileModificationTime));
    file.close();
    EXPECT_EQ(os::stampOf(scratch / "pack").value_or(os::FileStamp()).modifiedNs, 1'700'000'000'123'000'000);
}

TEST(Systems, WildcardsMatchInAnyLetterCaseAndBracketsAreText)
{
    const Scratch scratch;
    for (const char* name : {"part-2.json", "PART-1.JSON", "part-10.json", "[a].om", "a.om"}) {
        scratch.write(name, "");
    }
    EXPECT_THAT(os::withWildcardsExpanded({scratch / "part-?.json", scratch / "[a]*", scratch / "*.log", "-"}),
        ElementsAre(scratch / "PART-1.JSON", scratch / "part-2.json", scratch / "[a].om", scratch / "*.log", "-"));
}

TEST(Systems, ANameThatWasTypedWithBackslashesIsFound)
{
    const Scratch scratch;
    const Path kernel = scratch.write("kernels/add.cl", "");
    EXPECT_EQ(os::pathIn(scratch / "add.json", R"(kernels\add.cl)"), kernel);
}

TEST(Systems, ALockIsSharedOrHeldAloneAndChangesInPlace)
{
    using enum os::LockFile::Mode;
    const Scratch scratch;
    const os::LockFile first(scratch / "lock");
    const os::LockFile second(scratch / "lock");
    EXPECT_EQ(second.lastTouched().time_since_epoch().count(), 0);
    first.lock(Shared);
    EXPECT_TRUE(second.tryLock(Shared));
    EXPECT_FALSE(second.tryLock(Alone));
    second.unlock();
    first.lock(Alone);
    EXPECT_FALSE(second.tryLock(Shared));
    first.touch();
    first.unlock();
    EXPECT_TRUE(second.tryLock(Alone));
    EXPECT_LT(std::chrono::abs(std::chrono::system_clock::now() - second.lastTouched()), std::chrono::hours(1));
}

} // namespace
} // namespace ks::test
