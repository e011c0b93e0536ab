#include "core/base/strings.h"
#include "core/os/child_process.h"
#include "tests/support/support.h"

#include <csignal>

namespace ks::test {
namespace {

/// A limit on the size of files stops a save half way: with a signal that kills, or else as a full disk does.
TEST(Saving, TheOldFileStaysWholeAfterAKillOrAFullDisk)
{
    const Scratch scratch;
    std::filesystem::copy(toNative(samplePath("")), toNative(scratch.path()), std::filesystem::copy_options::recursive);
    std::filesystem::copy(toNative(frozenPath("tuning-1.json")), toNative(scratch / "tuning.json"));
    scratch.write("manifest.json", R"([{"file": "classifier.om"}])");
    const std::vector<std::pair<std::string, std::string>> saves{{"store build manifest.json -o", "store"},
        {"report images.jsonl -o", "page.html"}, {"explain images.jsonl --suggest", "ranges.json"},
        {"overrides set matmul matmul matmul/gemm.cl --workspace", "work"}, {"tune tuning.json --t4", "t4.json"},
        {"merge tuning.json -o", "merged.json"}, {"capture \"$1\" --chrome-trace", "trace.json"}};
    for (const auto& [command, file] : saves) {
        const auto attempt = [&, line = joined(std::array{command, file}, " ")](const std::string& limit) {
            return runProgram("sh",
                {"-c", std::string(limit).append("\"$0\" ").append(line).append("; exit $?"),
                    os::programFolder() / "kernelscope-cli", frozenPath("capture-1")},
                {}, scratch.path());
        };
        ASSERT_EQ(attempt("").status, 0) << command;
        const std::string before = contentOf(scratch / file);
        EXPECT_EQ(attempt("ulimit -f 1; ").status, os::signalBase + SIGXFSZ) << command;
        EXPECT_EQ(contentOf(scratch / file), before) << command;
        const Finished full = attempt("ulimit -f 1; trap '' XFSZ; ");
        EXPECT_EQ(full.status, 2) << command;
        EXPECT_THAT(full.err, HasSubstr(file + ": cannot be written"));
        EXPECT_EQ(contentOf(scratch / file), before) << command;
    }
}

TEST(Saving, APageNeverReplacesAnotherOutputOfItsCommand)
{
    const Scratch scratch;
    const Finished refused =
        cli({"capture", frozenPath("capture-1"), "--chrome-trace", "x.html", "--html", "./x.html"}, {}, scratch.path());
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("is named for two outputs"));
}

} // namespace
} // namespace ks::test
