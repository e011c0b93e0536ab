#include "tests/kernels/cli/launch_fixture.h"
#include "tests/support/opencl_client.h"

namespace ks::test {
namespace {

using CapturedHeaders = Launches;

TEST_F(CapturedHeaders, OneThatIsOnlyTestedForIsSavedToo)
{
    scratch.write("inc/fast.h", "// Its presence is the switch.\n");
    Words words{"capture", "-o", "out", "--"};
    std::ranges::move(openClClient(R"(
build("""#if __has_include("fast.h")
#define K 2
#else
#define K 3
#endif
kernel void k(global int* o) { o[get_global_id(0)] *= K; }""", "-I inc").k(queue, (64,), None, ints)
print(read(ints)[1]))"),
        std::back_inserter(words));
    EXPECT_EQ(cli(words, {}, scratch.path()).out, "2\n");
    EXPECT_EQ(answer({"run", scratch / "out/launches/0001-k.json", onCpu})["verified"], true);
}

} // namespace
} // namespace ks::test
