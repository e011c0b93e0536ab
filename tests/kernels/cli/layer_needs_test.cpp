#include "core/os/child_process.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

/// The N of the newest GLIBC_2.N that the file names, or 0.
int newestGlibcOf(const Path& file)
{
    const std::string content = contentOf(file);
    int minor = 99;
    while (minor > 0 && content.find("GLIBC_2." + std::to_string(minor)) == std::string::npos) {
        --minor;
    }
    return minor;
}

TEST(CaptureLayerFile, NeedsNoNewerGlibcThanTheCommandLine)
{
    // The packages promise 2.35. Built on a newer system, the command line itself needs more.
    const int allowed = std::max(35, newestGlibcOf(os::programFolder() / "kernelscope-cli"));
    const int needed = newestGlibcOf(os::programFolder().parent() / "lib/kernelscope/libkernelscope-capture.so");
    EXPECT_GT(needed, 0);
    EXPECT_LE(needed, allowed);
}

} // namespace
} // namespace ks::test
