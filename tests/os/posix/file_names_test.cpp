#include "core/os/growing_file.h"
#include "core/os/output_file.h"
#include "tests/support/support.h"

#include <sys/stat.h>

#include <fstream>

namespace ks::test {
namespace {

TEST(FileNames, NothingIsWrittenUnderAnotherNameThanOneThatIsNotUtf8)
{
    const Scratch scratch;
    const Path old = scratch / "caf\xE9/old";
    std::filesystem::create_directory(toNative(old.parent()));
    std::ofstream(toNative(old)) << "old";
    std::filesystem::create_directory_symlink(toNative(old.parent()), toNative(scratch / "link"));
    for (const Path& path : {scratch / "caf\xE9.txt", old, scratch / "link/new"}) {
        EXPECT_THAT(errorOf(os::saveFile(path, "new")), HasSubstr("not valid UTF-8"));
        EXPECT_THAT(errorOf(os::GrowingFile::claim(path, "]")), HasSubstr("not valid UTF-8"));
    }
    EXPECT_THAT(errorOf(os::makeFolder(scratch / "th\xE9")), HasSubstr("not valid UTF-8"));
    EXPECT_THAT(ok(os::listFolder(scratch.path(), {})).files, IsEmpty());
    EXPECT_EQ(ok(os::readFile(old, 10)), "old");
}

TEST(FileNames, OneThatLostItsBytesOnTheWaySaysSo)
{
    const Scratch scratch;
    EXPECT_THAT(errorOf(os::File::open(scratch / "caf\uFFFD")), HasSubstr("not valid UTF-8"));
    EXPECT_THAT(errorOf(os::File::open(scratch / "café")), HasSubstr("No such file"));
}

TEST(File, ANamedPipeIsRefusedWithoutAWait)
{
    const Scratch scratch;
    ASSERT_EQ(::mkfifo((scratch / "pipe").utf8().c_str(), 0600), 0);
    EXPECT_THAT(errorOf(os::File::open(scratch / "pipe")), HasSubstr("not a regular file"));
}

} // namespace
} // namespace ks::test
