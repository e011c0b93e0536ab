#include "tests/kernels/cli/gpu_fixture.h"

namespace ks::test {
namespace {

using DeviceClock = ModelledGpu;

TEST_F(DeviceClock, EveryTimingWaitsForFullSpeed)
{
    const Variables gpu = modelledGpu(scratch, ".kernel_ns = 1e6, .ramp_ns = 400e6, .ramp_slowdown = 3");
    const text::Json profile = answerOn(gpu, {"profile", counting(), "--samples=10"});
    EXPECT_EQ(profile["median_ns"], 1e6);
    EXPECT_EQ(profile["drift"], false);
    EXPECT_EQ(answerOn(gpu, {"ab", counting(), counting()})["baseline_ns"][0], 1e6);
    for (const text::Json& result : text::Json(answerOn(gpu, {"tune", fourSizes(), "--workers=2"})["results"])) {
        EXPECT_EQ(result["median_ns"], 1e6) << result["local"];
    }
}

TEST_F(DeviceClock, ASlowRampAndAShortKernelAreWarmedUpToo)
{
    const Variables slow = modelledGpu(scratch, ".kernel_ns = 20e6, .ramp_ns = 1500e6, .ramp_slowdown = 1.3");
    EXPECT_EQ(answerOn(slow, {"profile", counting(), "--samples=5"})["median_ns"], 20e6);
    const Variables brief = modelledGpu(scratch, ".kernel_ns = 2000, .ramp_ns = 300e6, .ramp_slowdown = 3");
    EXPECT_EQ(answerOn(brief, {"profile", counting(), "--samples=5"})["median_ns"], 2000);
}

TEST_F(DeviceClock, TimesThatNeverBecomeLevelAreFlagged)
{
    const Variables gpu = modelledGpu(scratch, ".kernel_ns = 1e5, .ramp_ns = 8e9, .ramp_slowdown = 200");
    const Path saved = scratch / "profile.json";
    EXPECT_EQ(answerOn(gpu, {"profile", counting(), "--samples=3", "-o", saved})["drift"], true);
    EXPECT_THAT(cli({"profile", saved}).out, HasSubstr("did not become level"));
}

TEST_F(DeviceClock, AWrongOneGivesWayToTheHostsAndIsTestedOnce)
{
    for (const char* lie : {".clock_rate = 1.0 / 42", ".clock_rate = 2", ".clock_constant = 1"}) {
        const Variables gpu = modelledGpu(scratch, std::string(".kernel_ns = 2e6, ") + lie);
        const Finished first = cli({"run", counting(), "--json", "--verbose"}, gpu);
        EXPECT_EQ(first.json()["clock"], "host") << lie;
        EXPECT_GE(first.json()["time_ns"].get<double>(), 2e6);
        EXPECT_THAT(first.err, HasSubstr("the device's clock runs at"));
        const Finished second = cli({"run", counting(), "--verbose"}, gpu);
        EXPECT_THAT(second.out, HasSubstr("these are the host's times"));
        EXPECT_THAT(second.err, Not(HasSubstr("the device's clock runs at")));
    }
    const Variables gpu = modelledGpu(scratch, ".kernel_ns = 2e6, .clock_constant = 1");
    const text::Json tuning = answerOn(gpu, {"tune", fourSizes(), "--max-configs=1"});
    EXPECT_EQ(tuning["clock"], "host");
    EXPECT_GE(tuning["best"]["median_ns"].get<double>(), 2e6);
}

TEST_F(DeviceClock, AHostThatWakesLateDoesNotDiscreditIt)
{
    const text::Json profile =
        answerOn(modelledGpu(scratch, ".kernel_ns = 2e6, .wake_up_ns = 25e6"), {"profile", counting(), "--samples=5"});
    EXPECT_EQ(profile["clock"], "device");
    EXPECT_EQ(profile["median_ns"], 2e6);
}

TEST_F(DeviceClock, UnderACoarseOneASampleIsTheMeanOfManyLaunches)
{
    const Variables gpu = modelledGpu(scratch, ".kernel_ns = 600, .clock_tick_ns = 1000");
    const text::Json profile = answerOn(gpu, {"profile", counting(), "--samples=50"});
    EXPECT_EQ(profile["clock"], "device");
    EXPECT_EQ(profile["samples_ns"].size(), 50U);
    EXPECT_NEAR(profile["median_ns"].get<double>(), 600, 120);
}

} // namespace
} // namespace ks::test
