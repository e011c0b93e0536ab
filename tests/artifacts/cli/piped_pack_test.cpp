#include "core/os/child_process.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

TEST(PipedPack, IsRefusedWithTheCause)
{
    const Finished finished = runProgram("/bin/sh",
        {"-c", R"(echo '{"kernelName": "k"}' | "$0" entries -)", (os::programFolder() / "kernelscope-cli").utf8()});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("standard input: this JSON is read with the files beside it"));
}

} // namespace
} // namespace ks::test
