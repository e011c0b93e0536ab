#include "core/os/child_process.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

TEST(CaptureLayerFile, NeedsNoNewerGlibcThanTheCommandLine)
{
    const std::string layer = contentOf(os::programFolder().parent() / "lib/kernelscope/libkernelscope-capture.so");
    EXPECT_NE(layer.find("GLIBC_2."), std::string::npos);
    EXPECT_EQ(layer.find("GLIBC_2.36"), std::string::npos);
}

} // namespace
} // namespace ks::test
