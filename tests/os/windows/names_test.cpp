#include "core/kernels/device/worker.h"
#include "core/os/output_file.h"
#include "core/os/relative_path.h"
#include "core/present/table_export.h"
#include "tests/support/support.h"

#include <QDir>

#include <thread>

namespace ks::test {
namespace {

TEST(WindowsNames, DrivesAndSharesAreRoots)
{
    const Path path = R"(c:\数据 集\kernel_meta\add.json)";
    EXPECT_THAT(path.parts(), ElementsAre("C:/", "数据 集", "kernel_meta", "add.json"));
    EXPECT_EQ(Path("C:/a").parent().utf8(), "C:/");
    EXPECT_TRUE(Path("C:/").isTop());
    EXPECT_EQ((path / "D:/b").utf8(), "D:/b");
    EXPECT_EQ(Path(R"(\\nas\team\a\..\..\b)").normalised().utf8(), "//nas/team/b");
    EXPECT_TRUE(path.relativeTo("D:/数据 集").empty());
    EXPECT_EQ(nativeName("//nas/team/" + std::string(250, 'a')), R"(\\?\UNC\nas\team\)" + std::string(250, 'a'));
}

TEST(WindowsNames, AnySpellingLeadsToOneFile)
{
    const Scratch scratch;
    const Path file = scratch.write("Kernel_Meta/Add.json", "{}");
    const Path typed = nativeName(scratch.path()) + R"(\kernel_meta\.\ADD.JSON)";
    EXPECT_EQ(contentOf(typed), "{}");
    EXPECT_TRUE(os::isSameFile(typed, file));
    EXPECT_FALSE(os::checkNotAnInput(typed, {file}));
}

TEST(WindowsNames, ASavedFileNamesOthersWithSlashesAndAnotherDriveInFull)
{
    const Scratch scratch;
    const Path saved = scratch / "work/a.kernelscope";
    EXPECT_EQ(os::pathFrom(saved, nativeName(scratch / "packs/add.json")), "../packs/add.json");
    EXPECT_EQ(os::pathFrom(saved, R"(q:\packs\add.json)"), "Q:/packs/add.json");
    EXPECT_EQ(os::pathIn(saved, "Q:/packs/add.json").utf8(), "Q:/packs/add.json");
}

TEST(WindowsNames, TextBecomesNoDeviceAndNoOtherFilesName)
{
    EXPECT_EQ(os::safeFileName("nul.txt"), "_nul.txt");
    EXPECT_EQ(os::safeFileName(R"(add<float*>?."x".)"), "add_float___._x__");
    const Scratch scratch;
    os::FreshNames names(scratch.path());
    EXPECT_EQ(names.next("Add.o").fileName(), "Add.o");
    EXPECT_EQ(names.next("add.o").fileName(), "add-2.o");
}

TEST(WindowsNames, AFileThatIsOpenForAMomentIsReplaced)
{
    const Scratch scratch;
    const Path path = scratch.write("work", "old");
    const std::jthread reader(
        [file = ok(os::File::open(path))] { std::this_thread::sleep_for(std::chrono::milliseconds(100)); });
    ok(os::saveFile(path, "new"));
    EXPECT_EQ(contentOf(path), "new");
}

TEST(WindowsNames, TheHomeFolderIsHiddenHoweverItIsTyped)
{
    const QString home = QDir::homePath();
    for (const QString& typed : {home, home.toUpper(), QDir::toNativeSeparators(home).toLower(), home.mid(2)}) {
        EXPECT_EQ(present::exported(typed.toStdString() + "/run", present::HomePaths::Hide), "~/run");
    }
}

TEST(WindowsNames, AWorkersFolderGoesWithIt)
{
    const Scratch scratch;
    const QByteArray before = qgetenv("TMP");
    qputenv("TMP", nativeName(scratch.path()).c_str());
    {
        const auto worker = kernels::Worker::start({}, {kernels::Worker::programOn({})}, {});
        EXPECT_TRUE(worker && !os::isEmpty(scratch.path()));
    }
    qputenv("TMP", before);
    EXPECT_TRUE(os::isEmpty(scratch.path()));
}

} // namespace
} // namespace ks::test
