#include "tests/support/support.h"

namespace ks::test {
namespace {

TEST(Path, IsTakenApartAsText)
{
    const Path path = Path("/数据 集") / "kernel_meta/add.tar.json";
    EXPECT_EQ(path.utf8(), "/数据 集/kernel_meta/add.tar.json");
    EXPECT_EQ(path.parent().utf8(), "/数据 集/kernel_meta");
    EXPECT_EQ(path.stem().utf8(), "add.tar");
    EXPECT_EQ(path.withExtension(".o").fileName().utf8(), "add.tar.o");
    EXPECT_EQ(path.relativeTo("/数据 集/other").utf8(), "../kernel_meta/add.tar.json");
    EXPECT_THAT(Path("/a/b").parts(), ElementsAre("/", "a", "b"));
    EXPECT_TRUE(Path("/").isTop());
    EXPECT_FALSE(Path("/a").isTop());
}

TEST(Path, KeepsBytesThatAreNotUtf8)
{
    EXPECT_EQ((Path("caf\xE9") / "\xFF.cl").normalised().utf8(), "caf\xE9/\xFF.cl");
}

} // namespace
} // namespace ks::test
