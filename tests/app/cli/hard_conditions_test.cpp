#include "core/os/child_process.h"
#include "tests/kernels/cli/launch_fixture.h"

#include <sys/resource.h>

namespace ks::test {
namespace {

using HardConditions = Launches;

TEST_F(HardConditions, EveryLimitOnMemoryEndsInAnAnswerOrAnError)
{
    SKIP_IF_SANITIZED("AddressSanitizer cannot start under a limit on address space");
    std::string lines;
    for (int size = 1; size <= 20'000; ++size) {
        lines += R"({"op_type": "Add", "tensors": [{"dtype": "f16", "shape": [)" + std::to_string(size) + "]}]}\n";
    }
    const Path trace = scratch.write("trace.jsonl", lines);
    const auto within = [](int mebibytes, Words words) {
        words.insert(words.begin(),
            {"-c", R"(ulimit -v $(($0 * 1024)); "$@")", std::to_string(mebibytes),
                os::programFolder() / "kernelscope-cli"});
        return runProgram("sh", words, {"MALLOC_ARENA_MAX=1"});
    };
    int limit = 16;
    while (within(limit, {"--version"}).status != 0) {
        limit += 2;
        ASSERT_LT(limit, 1024);
    }
    int refused = 0;
    Finished run;
    while ((run = within(limit += 2, {"explain", "--json", trace})).status != 0) {
        ASSERT_EQ(run.status, 2) << limit << " MiB: " << run.err;
        ASSERT_EQ(run.json()["error"]["kind"], "limit") << run.err;
        ASSERT_LT(++refused, 500);
    }
    EXPECT_GT(refused, 0);
    EXPECT_EQ(run.json()["misses"], 20'000);
}

TEST_F(HardConditions, FreeingJsonNeedsNoMemory)
{
    SKIP_IF_SANITIZED("AddressSanitizer maps memory of its own when a block is freed");
    const auto freeWithNoneLeft = [] {
        text::Json list = text::Json::array_t(8'000'000);
        text::JsonOut orderedList = text::JsonOut::array_t(8'000'000);
        const rlimit none{};
        const int limited = ::setrlimit(RLIMIT_AS, &none);
        list = nullptr;
        orderedList = nullptr;
        std::_Exit(limited);
    };
    EXPECT_EXIT(freeWithNoneLeft(), testing::ExitedWithCode(0), "");
}

TEST_F(HardConditions, AnUnwritableHomeIsNotAMissingDriver)
{
    // No user can make a folder below a file, not even root.
    const Finished run = runProgram("env",
        {"-u", "POCL_CACHE_DIR", "-u", "XDG_CACHE_HOME", "HOME=" + scratch.write("home", "").utf8(),
            "OCL_ICD_VENDORS=pocl.icd", os::programFolder() / "kernelscope-cli", "run", launchOf("")});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, AllOf(HasSubstr("home/.cache/pocl"), HasSubstr("POCL_CACHE_DIR"), Not(HasSubstr("nstall"))));
}

TEST_F(HardConditions, ARunThatOclgrindGaveUpIsNoSuccess)
{
    const auto simulated = [&](const std::string& source) {
        return runProgram(
            "oclgrind", {os::programFolder() / "kernelscope-cli", "run", "--json", launchOfSource(source, "{}")});
    };
    EXPECT_EQ(simulated(sourceOf("out[i] = i;")).status, 0);
    const Finished run = simulated(sourceOf("__builtin_trap();"));
    EXPECT_EQ(run.status, 2);
    EXPECT_EQ(run.json()["error"]["kind"], "launch");
    EXPECT_THAT(run.err, AllOf(HasSubstr("Oclgrind cannot simulate"), HasSubstr("trap instruction")));
}

} // namespace
} // namespace ks::test
