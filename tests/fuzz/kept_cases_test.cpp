#include "core/os/child_process.h"
#include "tests/fuzz/fuzzer/targets.h"
#include "tests/support/support.h"

#include <iostream>

namespace ks::test {
namespace {

using KeptCases = testing::TestWithParam<fuzz::Target>;

TEST_P(KeptCases, BreakNoPromise)
{
    const Scratch scratch;
    const Finished seeding =
        runProgram(os::programFolder() / "make-seeds", {KERNELSCOPE_SOURCE "/tests", samplePath(""), scratch.path()});
    ASSERT_EQ(seeding.status, 0) << seeding.err;

    int cases = 0;
    for (const auto& entry : std::filesystem::directory_iterator(toNative(scratch / GetParam().name))) {
        // A broken promise aborts, so the case is named first.
        std::cerr << entry.path() << '\n';
        // In a block of its exact size, a read past the end is one that the sanitizer sees.
        const std::string content = contentOf(fromNative(entry.path()));
        const std::vector<char> input(content.begin(), content.end());
        GetParam().run({input.data(), input.size()});
        ++cases;
    }
    EXPECT_GT(cases, 0);
}

INSTANTIATE_TEST_SUITE_P(Fuzz, KeptCases, testing::ValuesIn(fuzz::allTargets),
    [](const testing::TestParamInfo<fuzz::Target>& target) { return std::string(target.param.name); });

} // namespace
} // namespace ks::test
