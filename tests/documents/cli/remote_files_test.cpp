#include "core/base/shell_words.h"
#include "core/base/strings.h"
#include "tests/kernels/cli/launch_fixture.h"
#include "tests/support/ssh_server.h"

#include <sys/stat.h>

namespace ks::test {
namespace {

class RemoteFiles : public Launches {
protected:
    RemoteFiles()
    {
        std::filesystem::copy(toNative(samplePath("")), toNative(there), std::filesystem::copy_options::recursive);
    }

    /// "@" in a word stands for the folder of the samples. The answers must differ in nothing but that name.
    void expectAsHere(const Words& words) const
    {
        const auto run = [&](const std::string& folder) {
            Words named{"--json"};
            for (const std::string& word : words) {
                named.emplace_back(text::toQString(word).replace('@', text::toQString(folder)).toStdString());
            }
            return cli(named, {}, scratch.path());
        };
        const Finished local = run(there.utf8());
        const Finished remote = run(far(there));
        EXPECT_LT(local.status, 2) << local.err;
        EXPECT_EQ(remote.status, local.status) << words[0] << ": " << remote.err;
        EXPECT_EQ(text::toQString(remote.out).remove("far:").toStdString(), local.out) << words[0];
        EXPECT_EQ(contains(remote.out, far(there)), contains(local.out, there.utf8())) << words[0];
    }

    static std::string far(const Path& path) { return "far:" + path.utf8(); }

    SshServer server;
    Path there = server.home() / "服务器 files";
};

TEST_F(RemoteFiles, EveryReaderAnswersAsItDoesHere)
{
    expectAsHere({"verify", "@/kernel_meta", "@/classifier.om", "@/libraries.sostore"});
    expectAsHere({"verify", "@/kernel_meta/te_add_0de8e876.json"});
    expectAsHere({"inspect", "@/triton_cache.tar.gz"});
    expectAsHere({"diff", "@/kernel_meta", "@/fault"});
    expectAsHere({"payload", "@/libraries.sostore", "#0"});
    expectAsHere({"compare", "@/images.jsonl#0", "@/images.jsonl#1"});
    expectAsHere({"explain", "@/images.jsonl", "--entries", "@/classifier.om"});
    expectAsHere({"explain", "@/encoder_fixed_ascend_pt", "--baseline", "@/encoder_ascend_pt"});
    expectAsHere({"explain", "@/recompiles/trace"});
    expectAsHere({"hotspots", "@/encoder_ascend_pt/profiler_info.json"});
    expectAsHere({"hotspots", "@/onednn/cnn.log.gz"});
    expectAsHere({"faults", "@/fault", "--packs", "@/fault"});
    expectAsHere({"kernels", "@/transpose"});
    std::filesystem::copy(
        toNative(frozenPath("capture-1")), toNative(there / "capture"), std::filesystem::copy_options::recursive);
    expectAsHere({"capture", "@/capture"});
}

TEST_F(RemoteFiles, ALaunchFindsItsSourcesAndDataOnItsOwnMachine)
{
    EXPECT_EQ(answer({"run", far(there / "matmul/matmul.json")})["verified"], true);

    const Path header = scratch.write(there / "value.h", "#error no value\n");
    scratch.write(there / "k.cl", "#include \"" + header.utf8() + "\"\n" + sourceOf(""));
    scratch.write(there / "k.json", contentOf(launchOf("")));
    EXPECT_THAT(refusal("build", {"run", far(there / "k.json")}), StartsWith(far(header) + ":1:"));
}

TEST_F(RemoteFiles, ALaunchDraftedHereKeepsNamingItsRemoteSource)
{
    const Path launch = scratch / "drafted.json";
    ASSERT_EQ(cli({"new", far(there / "dense/dense.cl"), "--no-trials", "-o", launch}).status, 0);
    EXPECT_EQ(text::Json::parse(contentOf(launch), nullptr, true, true)["source"], far(there / "dense/dense.cl"));
    EXPECT_EQ(cli({"build", launch}).status, 0);
}

TEST_F(RemoteFiles, APathMayStartAtTheLoginOrAtHomeAndLeadThroughLinks)
{
    std::filesystem::create_directory_symlink(toNative(there / "fault/kernels"), toNative(server.home() / "link"));
    server.runAtLogin("cd " + shellWord((there / "matmul").utf8()) + "; echo Welcome; head -c 5000 /dev/zero");
    for (const char* name :
        {"far:../classifier.om", "far:~/服务器 files//./classifier.om", "far:~/link/../../classifier.om"}) {
        EXPECT_EQ(answer({"inspect", name})["artifacts"][0]["path"], far(there / "classifier.om")) << name;
    }
}

TEST_F(RemoteFiles, OddNamesStayNames)
{
    const std::vector<std::string> names{
        "-rf", "a b", "it's", "$(touch acted)", "`touch acted`", "line\nend", "back\\nslash", "*", "caf\xE9", "x:"};
    for (const std::string& name : names) {
        const Path plain = scratch.writePack(there / "odd/plain/k").parent();
        std::filesystem::rename(toNative(plain), toNative(there / "odd" / name));
    }
    std::filesystem::create_hard_link(toNative(there / "classifier.om"), toNative(there / "odd/hard.om"));
    std::filesystem::create_hard_link(toNative(there / "classifier.om"), toNative(there / "odd/hard2.om"));
    std::filesystem::create_symlink("../libraries.sostore", toNative(there / "odd/no suffix"));
    std::filesystem::create_symlink("nowhere", toNative(there / "odd/broken.om"));
    std::filesystem::create_directory_symlink("..", toNative(there / "odd/loop"));
    ASSERT_EQ(::mkfifo((there / "odd/pipe.json").utf8().c_str(), 0600), 0);
    EXPECT_EQ(answer({"verify", there / "odd"})["artifacts"].size(), names.size() + 3);
    expectAsHere({"verify", "@/odd"});
    server.offerOnly("busybox", {"sh", "find", "tar", "head", "stat"});
    expectAsHere({"verify", "@/odd"});

    EXPECT_THAT(refusal("input", {"verify", "far:$(touch acted)"}), HasSubstr("No such file"));
    EXPECT_FALSE(os::exists(server.home() / "acted"));
}

TEST_F(RemoteFiles, ShFindAndTarAreEnough)
{
    server.offerOnly({}, {"sh", "find", "tar"});
    expectAsHere({"verify", "@/kernel_meta", "@/classifier.om"});
    server.offerOnly({}, {"sh", "find"});
    EXPECT_THAT(refusal("input", {"verify", far(there)}), HasSubstr("far has no tar"));
}

TEST_F(RemoteFiles, OnlyWhatIsReadCrossesAndInFewTurns)
{
    constexpr int packs = 300;
    for (int index = 0; index < packs; ++index) {
        scratch.writePack(there / "many" / std::to_string(index % 30) / std::to_string(index));
    }
    std::filesystem::resize_file(toNative(scratch.write(there / "many/core.77", "")), 200ULL << 30U);
    scratch.write(there / "many/weights.bin", std::string(3 * os::mebibyte, 'w'));
    server.keepTraffic();
    EXPECT_EQ(answer({"verify", far(there / "many")})["artifacts"].size(), packs);
    EXPECT_LT(contentOf(server.home() / "received").size(), 2 * os::mebibyte);
    EXPECT_LT(text::toQString(contentOf(server.home() / "asked")).count("</dev/null"), 30);
}

TEST_F(RemoteFiles, ALongLogIsReadToItsEnd)
{
    const std::string line =
        contentOf(samplePath("images.jsonl")).substr(0, contentOf(samplePath("images.jsonl")).find('\n'));
    std::string log;
    for (int index = 0; index < 40; ++index) {
        log += line + "\n" + std::string(os::mebibyte, ' ') + "\n";
    }
    EXPECT_EQ(answer({"explain", far(scratch.write(there / "long.jsonl", log))})["requests"], 40);
}

TEST_F(RemoteFiles, ALostLinkIsNeverTakenForADamagedFile)
{
    server.keepTraffic();
    answer({"verify", far(there / "kernel_meta")}, 1);
    const std::size_t whole = contentOf(server.home() / "received").size();
    for (const std::size_t bytes : {std::size_t{400}, whole / 4, whole / 2, whole * 3 / 4}) {
        server.cutLinkAfter(bytes);
        EXPECT_THAT(refusal("input", {"verify", far(there / "kernel_meta")}), HasSubstr("the link to far was lost"));
    }
}

TEST_F(RemoteFiles, AFileThatShrinksOnItsWayIsNotFilledWithZeros)
{
    // tar has read the size by its first byte of output, and then waits for room in the pipe.
    const Path log =
        scratch.write(there / "run.jsonl", contentOf(samplePath("images.jsonl")) + std::string(os::mebibyte, '\n'));
    const Path tar = scratch.write(server.home() / "slow/tar",
        "#!/bin/sh\n" + os::findProgram("tar")->utf8() + R"( "$@" | { dd bs=1 count=1 status=none; : >)"
            + shellWord(log.utf8()) + "; cat; }");
    std::filesystem::permissions(toNative(tar), std::filesystem::perms::owner_all);
    server.runAtLogin("PATH=$HOME/slow:$PATH");
    EXPECT_THAT(
        refusal("input", {"explain", far(log)}), HasSubstr("was cut short or failed while it was being fetched"));
}

TEST_F(RemoteFiles, ATunedRemoteLaunchIsWrittenHere)
{
    const Path launch = scratch / "best.json";
    answer({"tune", far(there / "blend/blend.json"), "--max-configs", "1", "--apply", launch});
    EXPECT_THAT(contentOf(launch), HasSubstr(far(there / "blend/blend.cl")));
    answer({"run", launch, "--dry-run"});
}

TEST_F(RemoteFiles, LocalNamesTextAndOutputsReachNoHost)
{
    server.keepTraffic();
    const auto here = [&](const Words& words) { return cli(words, {}, scratch.path()); };
    scratch.write("far:model.om", contentOf(samplePath("classifier.om")));
    scratch.write("far:/images.jsonl", contentOf(samplePath("images.jsonl")));
    EXPECT_EQ(here({"verify", "far:model.om"}).status, 0);
    EXPECT_EQ(here({"compare", "far:/images.jsonl#0", "far:/images.jsonl#0"}).status, 0);
    EXPECT_EQ(here({"compare", "far:Add(f16[8])", "far:Add(f16[8])"}).status, 0);
    EXPECT_THAT(here({"extract", "far:model.om", "-o", "far:out"}).err, HasSubstr("an output is never remote"));
    EXPECT_EQ(here({"explain", "far:/images.jsonl", "--html", "far:page.html", "--suggest", "far:s.jsonl"}).status, 0);
    EXPECT_TRUE(os::isFolder(scratch / "far:out") && os::exists(scratch / "far:page.html"));
    EXPECT_EQ(here({"kernels", samplePath("matmul"), "--search", "far:x"}).status, 0);
    for (const Words& words :
        std::vector<Words>{{"inspect", R"(C:\models\a.om)"}, {"inspect", "c:/a.om"}, {"inspect", "ref.py:dense"},
            {"faults", "EZ9999: Inner Error"}, {"run", samplePath("blend/blend.json"), "--reference", "far:dense"}}) {
        EXPECT_EQ(here(words).status, 2) << words[1];
    }
    EXPECT_FALSE(os::exists(server.home() / "asked"));
}

TEST_F(RemoteFiles, NothingIsWrittenThereAndNothingStaysHere)
{
    const Path temporary = scratch / "tmp";
    ok(os::makeFolder(temporary));
    const Finished refused = cli({"extract", far(there / "libraries.sostore"), "-o", far(there / "out")},
        {"TMPDIR=" + temporary.utf8()}, scratch.path());
    EXPECT_THAT(refused.err, HasSubstr("files on far are only read"));
    EXPECT_FALSE(os::exists(there / "out") || os::exists(scratch / "far:"));
    EXPECT_TRUE(os::isEmpty(temporary));

    answer({"extract", far(there / "libraries.sostore"), "-o", scratch / "remote"});
    answer({"extract", there / "libraries.sostore", "-o", scratch / "local"});
    EXPECT_FALSE(os::isEmpty(scratch / "remote"));
    EXPECT_EQ(runProgram("diff", {"-r", scratch / "remote", scratch / "local"}).status, 0);
}

TEST_F(RemoteFiles, AHostThatIsDownGetsNoAdviceOnKeys)
{
    EXPECT_THAT(refusal("input", {"verify", "stranger:x"}), HasSubstr("accept the host's key"));
    server.goDown();
    EXPECT_THAT(refusal("input", {"verify", "far:x"}),
        testing::EndsWith("Connection refused\nCheck the host's name, its port and the network."));
}

TEST_F(RemoteFiles, WhatCannotBeReachedIsNamed)
{
    EXPECT_THAT(refusal("input", {"verify", "stranger:x"}),
        AllOf(StartsWith("stranger:x: is no file on this machine"), HasSubstr("Host key verification failed")));
    EXPECT_EQ(refusal("input", {"verify", far(there / "absent.om")}),
        far(there / "absent.om") + ": cannot be read: No such file or directory");

    for (const char* name : {"classifier.om", "kernel_meta"}) {
        std::filesystem::permissions(toNative(there / name), std::filesystem::perms::none);
    }
    server.obeyPermissions();
    for (const char* name : {"classifier.om", "kernel_meta", "kernel_meta/te_add_0de8e876.json"}) {
        EXPECT_EQ(
            refusal("input", {"verify", far(there / name)}), far(there / name) + ": cannot be read: Permission denied");
    }
    EXPECT_THAT(cli({"verify", far(there)}).err, HasSubstr("kernel_meta: cannot be read: Permission denied"));
    std::filesystem::permissions(toNative(there / "kernel_meta"), std::filesystem::perms::owner_all);
}

} // namespace
} // namespace ks::test
