#include "core/os/child_process.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

TEST(CaptureLayerFile, NeedsNoNewerGlibcThanTheCommandLine)
{
    const std::string layer = contentOf(os::programFolder().parent() / "lib/kernelscope/libkernelscope-capture.so");
    EXPECT_NE(layer.find("GLIBC_2."), std::string::npos);
    for (int minor = 36; minor < 100; ++minor) {
        EXPECT_EQ(layer.find("GLIBC_2." + std::to_string(minor)), std::string::npos) << minor;
    }
}

} // namespace
} // namespace ks::test
