#include "core/base/native_path.h"
#include "core/os/file.h"
#include "core/os/output_file.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

#include <filesystem>

namespace ks::test {
namespace {

class Archives : public testing::Test {
protected:
    void SetUp() override { ok(os::makeFolder(scratch / "tmp")); }
    void TearDown() override { EXPECT_TRUE(std::filesystem::is_empty(toNative(scratch / "tmp"))); }

    Finished run(const Words& words) const
    {
        return cli(words, {"TMPDIR=" + (scratch / "tmp").utf8()}, scratch.path());
    }

    /// Python's archivers are independent of the library that reads them.
    void python(const std::string& lines) const
    {
        const Finished made = runProgram("/usr/bin/python3",
            {"-c", "import io, shutil, sys, tarfile, zipfile\n" + lines, samplePath(""), frozenPath("")}, {},
            scratch.path());
        ASSERT_EQ(made.status, 0) << made.err;
    }

    Scratch scratch;
};

TEST_F(Archives, EachKindGivesTheFoldersAnswers)
{
    python("shutil.copytree(sys.argv[1] + '/kernel_meta', '缓存')\n"
           "for kind in ('zip', 'tar', 'gztar', 'bztar', 'xztar'): shutil.make_archive('a', kind, '.', '缓存')");
    const Finished folder = run({"verify", "缓存", "--json"});
    ASSERT_EQ(folder.status, 1);
    for (const std::string archive : {"a.zip", "a.tar", "a.tar.gz", "a.tar.bz2", "a.tar.xz"}) {
        const Finished packed = run({"verify", archive, "--json"});
        EXPECT_EQ(packed.status, 1);
        EXPECT_EQ(
            QString::fromStdString(packed.out).remove(QString::fromStdString(archive + "/")).toStdString(), folder.out);
        EXPECT_EQ(run({"diff", "缓存", archive}).status, 0) << archive;
    }
}

TEST_F(Archives, ACaptureAndATraceAreReadInside)
{
    python("shutil.make_archive('capture', 'zip', sys.argv[2] + '/capture-1')\n"
           "shutil.make_archive('samples', 'gztar', sys.argv[1], 'images.jsonl')");
    EXPECT_EQ(run({"capture", "capture.zip", "--json"}).json()["kernels"].size(),
        run({"capture", frozenPath("capture-1"), "--json"}).json()["kernels"].size());

    EXPECT_THAT(run({"explain", "samples.tar.gz/images.jsonl"}).out, StartsWith("Simulated: 900 requests"));
}

TEST_F(Archives, NoMemberLeavesThePrivateFolder)
{
    python(R"(import os
with tarfile.open('a.tar', 'w') as tar:
    link = tarfile.TarInfo('out'); link.type = tarfile.SYMTYPE; link.linkname = os.getcwd(); tar.addfile(link)
    for name in ('../escaped', '../../escaped', os.getcwd() + '/escaped', 'out/escaped'):
        member = tarfile.TarInfo(name); member.size = 1; tar.addfile(member, io.BytesIO(b'x'))
    tar.add(sys.argv[1] + '/classifier.om', 'm.om'))");
    const Finished inspected = run({"inspect", "a.tar"});
    EXPECT_THAT(inspected.out + inspected.err,
        AllOf(HasSubstr("Ascend310B4"), HasSubstr("../escaped is skipped"), HasSubstr("out is skipped")));
    EXPECT_FALSE(os::stampOf(scratch / "escaped"));
}

TEST_F(Archives, OneThatUnpacksPastTheLimitIsRefusedByItsHeader)
{
    python("member = tarfile.TarInfo('huge'); member.size = 2 << 30; open('a.tar', 'wb').write(member.tobuf() + "
           "bytes(1024))");
    const Finished refused = run({"inspect", "a.tar", "--json"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.out, AllOf(HasSubstr("limit"), HasSubstr("more than 1024 MiB")));
}

TEST_F(Archives, OneThatIsCutShortIsNeverCalledSound)
{
    python("shutil.make_archive('a', 'tar', sys.argv[1], 'classifier.om'); shutil.make_archive('a', 'zip', "
           "sys.argv[1], 'classifier.om')");
    ASSERT_EQ(run({"verify", "a.tar"}).status, 0);
    for (const char* name : {"a.tar", "a.zip"}) {
        const std::string whole = contentOf(scratch / name);
        for (const std::size_t length : {whole.size() / 2, whole.size() / 3 / 512 * 512}) {
            const Finished verified = run({"verify", scratch.write("cut", whole.substr(0, length))});
            EXPECT_NE(verified.status, 0) << name << length;
            EXPECT_THAT(verified.out + verified.err, HasSubstr("cut short")) << name << length;
        }
    }
}

TEST_F(Archives, HalfOfOneNeverPassesAGate)
{
    python(R"(with tarfile.open('a.tar', 'w') as tar:
    for name in ('1.log', '2.log'):
        text = b'onednn_verbose,create:cache_miss,cpu,matmul,gemm,undef,src_f32::blocked:ab:f0,,,4x8:8x2,1\n' * 99
        member = tarfile.TarInfo(name); member.size = len(text); tar.addfile(member, io.BytesIO(text))
import lzma; whole = open('a.tar', 'rb').read()
open('cut.tar', 'wb').write(whole[:12000]); open('cut.tar.xz', 'wb').write(lzma.compress(whole)[:60]))");
    EXPECT_EQ(run({"explain", "a.tar", "--max-misses", "150"}).status, 1);
    for (const char* archive : {"cut.tar", "cut.tar.xz"}) {
        for (const char* command : {"explain", "entries", "kernels"}) {
            const Finished refused = run({command, archive});
            EXPECT_EQ(refused.status, 2) << command << archive;
            EXPECT_THAT(refused.err, HasSubstr("cut short")) << command << archive;
        }
    }
    EXPECT_THAT(run({"verify", "cut.tar"}).out, StartsWith("Only a part could be read"));
}

TEST_F(Archives, HoweverAFolderWasPackedItDoesNotDifferFromItself)
{
    python(R"(import os
shutil.copytree(sys.argv[1] + '/kernel_meta', 'runs/monday/rank_0')
with tarfile.open('inside.tar', 'w') as tar: tar.add('runs/monday', '.')
with tarfile.open('deep.tar', 'w') as tar: tar.add('runs/monday')
with tarfile.open('capture.tar', 'w') as tar: tar.add(sys.argv[2] + '/capture-1', 'runs/capture')
shutil.make_archive('mac', 'zip', 'runs', 'monday')
with zipfile.ZipFile('mac.zip', 'a') as zip: zip.writestr('.DS_Store', 'x')
zipfile.ZipFile('empty.zip', 'w').close(); tarfile.open('empty.tar', 'w').close())");
    for (const char* archive : {"inside.tar", "deep.tar", "mac.zip"}) {
        EXPECT_THAT(run({"diff", "runs/monday", archive}).out, StartsWith("No differences")) << archive;
    }
    EXPECT_EQ(run({"capture", "capture.tar"}).status, 0);
    for (const char* archive : {"empty.zip", "empty.tar"}) {
        EXPECT_THAT(run({"inspect", archive}).out, StartsWith("No kernel pack")) << archive;
    }
}

TEST_F(Archives, AHardLinkIsItsFileAndNeverOneOutside)
{
    scratch.writePack("packs/a");
    scratch.writePack("packs/b");
    scratch.write("secret", "text");
    python(R"(import os
os.remove('packs/b.o'); os.link('packs/a.o', 'packs/b.o')
with tarfile.open('a.tar', 'w') as tar:
    tar.add('packs'); tar.add('packs/a.o')
    for name, target in (('packs/up', '../../secret'), ('packs/whole', os.getcwd() + '/secret')):
        link = tarfile.TarInfo(name); link.type = tarfile.LNKTYPE; link.linkname = target; tar.addfile(link))");
    const Finished verified = run({"verify", "a.tar"});
    EXPECT_EQ(verified.status, 0) << verified.out;
    EXPECT_THAT(verified.out + verified.err,
        AllOf(HasSubstr("2 packs"), HasSubstr("up is skipped"), HasSubstr("whole is skipped")));
}

} // namespace

} // namespace ks::test
