#include "core/base/remote_name.h"
#include "core/os/output_file.h"
#include "core/os/program_output.h"
#include "core/os/relative_path.h"
#include "core/os/remote/remote_listing.h"
#include "tests/support/support.h"

#include <rapidcheck.h>

namespace ks::test {
namespace {

TEST(RemoteNames, AHostIsAPlainNameBeforeAnySlash)
{
    EXPECT_EQ(parseRemoteName("me@gpu-1.lab:a/b:c"), (RemoteName{"me@gpu-1.lab", "a/b:c"}));
    EXPECT_EQ(parseRemoteName("10.0.0.7:"), (RemoteName{"10.0.0.7", ""}));
    for (const char* local : {"a/b:c", "./far:x", "C:\\x", "c:/x", "-oProxyCommand=x:y", "me@-x:y", "a b:c", ":x",
             "https://host/x", "ref.py:dense", "aten::add", "EZ9999: failed", "结果:1", "$(x):y"}) {
        EXPECT_EQ(parseRemoteName(local), std::nullopt) << local;
    }
}

TEST(RemoteNames, AnAdmittedHostIsARoot)
{
    EXPECT_EQ((Path("/a") / "unnamed:/b").utf8(), "/a/unnamed:/b");
    admitHost("named");
    const Path path = "named:/a/b.json";
    EXPECT_EQ(path.host(), "named");
    EXPECT_EQ(path.parent().parent().utf8(), "named:/");
    EXPECT_TRUE(path.parent().parent().isTop());
    EXPECT_EQ((path / "../../../c").normalised().utf8(), "named:/c");
    EXPECT_EQ((path.parent() / "/etc/d").utf8(), "named:/etc/d");
    EXPECT_EQ(Path("/here") / path, path);
    EXPECT_EQ(path.onSameMachine("/e").utf8(), "named:/e");
}

TEST(RemoteNames, ASavedFileTellsAHostFromAFolderOfThatName)
{
    const Scratch scratch;
    const Path saved = scratch / "a.kernelscope";
    const Path local = scratch.write("like-a-host:/x", "");
    EXPECT_EQ(os::pathIn(saved, os::pathFrom(saved, local)), local);
    EXPECT_EQ(os::pathIn(saved, "like-a-host:/x"), local);
    EXPECT_EQ(os::pathFrom(saved, os::pathIn(saved, "saved-host:/x")), "saved-host:/x");
}

TEST(RemoteListing, GivesBackAnyNameHoweverItsOutputIsCut)
{
    SKIP_ON_WINDOWS("it needs sh");
    const auto name = rc::gen::resize(8,
        rc::gen::nonEmpty(
            rc::gen::container<std::string>(rc::gen::element('\n', ' ', '\\', '\'', '%', '-', '7', '\xE6'))));
    EXPECT_TRUE(rc::check([&] {
        const Scratch scratch;
        const Path file = Path(*name) / *name;
        const std::size_t size = *rc::gen::inRange<std::size_t>(0, 99);
        std::filesystem::create_directory(toNative(scratch / file.parent()));
        os::writeScratchFile(scratch / file, std::string(size, 'x'));
        const std::string script =
            os::listingScript(scratch.path().utf8(), os::ListingDepth::AllLevels, *rc::gen::arbitrary<bool>());
        const std::string printed = ok(os::outputOf({"sh", {"-c", script}}, std::chrono::minutes(1), {})).output;

        const std::size_t cut = *rc::gen::inRange<std::size_t>(0, printed.size());
        std::string output = printed.substr(0, cut);
        std::vector<os::ListedEntry> entries = os::takeListedEntries(output);
        output += printed.substr(cut);
        std::ranges::move(os::takeListedEntries(output), std::back_inserter(entries));
        RC_ASSERT(entries.size() == 2U);
        RC_ASSERT(entries[0].entry.type == os::RemoteEntry::Type::Folder);
        RC_ASSERT(entries[1].name == file.utf8());
        RC_ASSERT(entries[1].entry.stamp.size == size);
    }));
}

} // namespace
} // namespace ks::test
