#include "core/base/strings.h"
#include "core/os/child_process.h"
#include "core/os/output_file.h"
#include "tests/kernels/cli/gpu_fixture.h"

namespace ks::test {
namespace {

constexpr auto hasEnded = os::ChildProcess::Outcome::Ended;

class SharedDevice : public ModelledGpu {
protected:
    /// A profile that goes on until it is ended. It has the lease by the time that this returns.
    std::unique_ptr<os::ChildProcess> startEndlessProfile(const Variables& gpu) const
    {
        auto profile = startCli({"profile", counting(), "--samples=1000000"}, gpu);
        // The first launch only verifies.
        while (std::ranges::count(os::readFile(scratch / "trace", os::mebibyte).value_or(""), '\n') < 2) {
            if (profile->wait(std::chrono::steady_clock::now() + std::chrono::milliseconds(20), {}) == hasEnded) {
                throw std::runtime_error(profile->errorTail());
            }
        }
        return profile;
    }

    static std::unique_ptr<os::ChildProcess> startCli(const Words& words, const Variables& gpu)
    {
        os::Invocation invocation{os::programFolder() / "kernelscope-cli", {words.begin(), words.end()}};
        invocation.environment["OPENCL_LAYERS"] = gpu.front().substr(gpu.front().find('=') + 1);
        return ok(os::ChildProcess::start(invocation));
    }

    /// Whether the job says that it waits, before it ends.
    static bool comesToWait(os::ChildProcess& job)
    {
        while (!contains(job.errorTail(), "Waiting")) {
            if (job.wait(std::chrono::steady_clock::now() + std::chrono::milliseconds(20), {}) == hasEnded) {
                return false;
            }
        }
        return true;
    }

    static int statusAtEnd(os::ChildProcess& job)
    {
        job.wait(os::Deadline::max(), {});
        return job.ending().status;
    }

    std::string traced = ".kernel_ns = 5e6, .trace_file = " + quoted("trace");
};

TEST_F(SharedDevice, ALaunchWaitsForATimingOutsideItsLimitUntilTheHolderDies)
{
    const Variables gpu = modelledGpu(scratch, traced);
    const auto profile = startEndlessProfile(gpu);
    const std::string launch = (scratch / "k.json").utf8();
    EXPECT_EQ(answerOn(modelledGpu(scratch, ""), {"run", launch})["verified"], true) << "another card is free";
    EXPECT_EQ(answerOn(gpu, {"build", launch})["kernels"][0], "k") << "a GPU's build does not disturb it";

    const auto run = startCli({"run", launch, "--timeout=2"}, gpu);
    ASSERT_TRUE(comesToWait(*run));
    EXPECT_NE(run->wait(std::chrono::steady_clock::now() + std::chrono::seconds(3), {}), hasEnded);
    profile->kill();
    EXPECT_EQ(statusAtEnd(*run), 0) << run->errorTail();
}

TEST_F(SharedDevice, OnACpuABuildWaitsToo)
{
    const Variables cpu = modelledGpu(scratch, ".name = 0, " + traced);
    const auto profile = startEndlessProfile(cpu);
    const auto build = startCli({"build", scratch / "k.cl"}, cpu);
    EXPECT_TRUE(comesToWait(*build));
    profile->kill();
    EXPECT_EQ(statusAtEnd(*build), 0);
}

TEST_F(SharedDevice, AJobGoesOnOnceOthersFreeTheMemory)
{
    for (const char* late : {"0", "1"}) {
        const Variables gpu = modelledGpu(scratch, ".busy_file = " + quoted("busy") + ", .late_allocation = " + late);
        for (const char* command : {"run", "tune"}) {
            scratch.write("busy", "");
            const auto job = startCli({command, fourSizes()}, gpu);
            EXPECT_TRUE(comesToWait(*job)) << command;
            os::removeFile(scratch / "busy");
            EXPECT_EQ(statusAtEnd(*job), 0) << job->errorTail();
        }
    }
}

TEST_F(SharedDevice, WhatLackedMemoryIsTriedAgainOnResuming)
{
    const std::string launch = launchOf("out[i] = i;", R"({"defines": {"N": 64}, "global": ["N"],
        "args": [{"name": "out", "buffer": "i32", "count": "N", "expect": {"iota": 0}}],
        "tune": {"defines": {"N": [64, 1048576]}}})");
    const std::string card = R"(.name = "card", )";
    const text::Json crowded =
        answerOn(modelledGpu(scratch, card + ".free_memory = 1 << 20"), {"tune", launch, "-o", results});
    ASSERT_EQ(crowded["results"].size(), 2U);
    // Results come in the order in which their workers finish.
    const std::size_t large = crowded["results"][0]["defines"].dump().find("1048576") != std::string::npos ? 0 : 1;
    EXPECT_TRUE(crowded["results"][large].value("device_busy", false)) << crowded;
    EXPECT_EQ(crowded["finished"], false);
    EXPECT_THAT(cli({"tune", results}).out, AllOf(StartsWith("Best so far"), HasSubstr("resuming tries it again")));
    const text::Json resumed = answerOn(modelledGpu(scratch, card), {"tune", launch, "-o", results});
    EXPECT_EQ(resumed["results"][0], crowded["results"][1 - large]);
    EXPECT_EQ(resumed["results"][1]["status"], "ok");
}

TEST_F(SharedDevice, AKernelThatEndsForLackOfMemorySpoilsNoOther)
{
    const Variables gpu = modelledGpu(scratch, ".fault_group = 16, .fault_event_status = -4");
    const text::Json tuning = answerOn(gpu, {"tune", fourSizes(), "--workers=1"});
    allOk[16] = "launch";
    EXPECT_EQ(statusesOf(tuning), allOk);
    EXPECT_THAT(tuning.dump(), AllOf(HasSubstr("device_busy"), Not(HasSubstr("CL_OUT_OF_RESOURCES"))));
}

TEST_F(SharedDevice, AFolderForLocksIsMadeOrItsLackIsAnError)
{
    answerOn({"KERNELSCOPE_LOCK_FOLDER=" + (scratch / "new/locks").utf8()}, {"profile", counting(), "--samples=3"});
    EXPECT_EQ(ok(os::listFolder(scratch / "new/locks", {})).files.size(), 2U);
    EXPECT_THAT(refusal("device", {"profile", counting()}, {"KERNELSCOPE_LOCK_FOLDER=" + counting()}),
        HasSubstr("no lock can be kept"));
}

TEST_F(SharedDevice, InExclusiveModeAJobWaitsForOurOwnTiming)
{
    const Variables gpu =
        modelledGpu(scratch, traced + ", .exclusive_status = -33, .exclusive_lock = " + quoted("lock"));
    const auto profile = startEndlessProfile(gpu);
    const auto run = startCli({"run", scratch / "k.json"}, gpu);
    ASSERT_TRUE(comesToWait(*run));
    EXPECT_THAT(run->errorTail(), StartsWith("Waiting for another job"));
    profile->kill();
    EXPECT_EQ(statusAtEnd(*run), 0) << run->errorTail();
}

TEST_F(SharedDevice, InExclusiveModeOneWorkerDoesItAll)
{
    const Variables gpu = modelledGpu(scratch,
        ".exclusive_lock = " + quoted("lock")
            + ", .exclusive_status = -33, .fault_group = 16, .fault_finish_status = -36");
    const Finished run = cli({"tune", fourSizes(), "--workers=3", "--json"}, gpu);
    allOk[16] = "crash";
    EXPECT_EQ(statusesOf(run.json()), allOk);
    EXPECT_THAT(run.err, HasSubstr("so the rest went on without them"));
}

TEST_F(SharedDevice, BuffersMayFillMostOfTheCard)
{
    const std::string launch = launchOf("if (out[i] != i) out[1UL << 44] = 0; out[i] += 1;", R"({"global": [1048576],
        "args": [{"name": "out", "buffer": "i32", "count": 1048576, "init": {"iota": 0}, "expect": {"iota": 1}}]})");
    for (const char* reported : {"6 << 20", "8ull << 30"}) {
        const Variables gpu = modelledGpu(scratch, std::string(".free_memory = 6 << 20, .memory = ") + reported);
        EXPECT_EQ(answerOn(gpu, {"run", launch})["verified"], true);
        EXPECT_EQ(answerOn(gpu, {"profile", launch, "--samples=5"})["samples_ns"].size(), 5U);
    }
    EXPECT_THAT(cli({"tune", launch, "--workers=4", "--max-configs=2"}, modelledGpu(scratch, ".memory = 40 << 20")).err,
        HasSubstr("allows 2 of 4 workers"));
}

TEST_F(SharedDevice, TwoCardsOfOneNameAreToldApart)
{
    const auto card = [&](const std::string& own) { return modelledGpu(scratch, R"(.name = "gfx1100", )" + own); };
    const Variables first = card(R"(.board = "Radeon RX 7900 XT")");
    EXPECT_EQ(answerOn(first, {"devices"})["devices"][0]["board"], "Radeon RX 7900 XT");
    EXPECT_TRUE(answer({"devices"})["devices"][0]["board"].is_null());
    const text::Json own = answerOn(first, {"tune", fourSizes(), "--shard=1/2", "--device=7900", "-o", results});
    int number = 0;
    for (const char* other :
        {R"(.board = "Radeon RX 7900 XTX")", R"(.board = "Radeon RX 7900 XT", .compute_units = 96)",
            R"(.board = "Radeon RX 7900 XT", .memory = 24ull << 30)"}) {
        const Path part = scratch / ("part" + std::to_string(++number));
        answerOn(card(other), {"tune", fourSizes(), "--shard=2/2", "-o", part});
        EXPECT_THAT(refusal("input", {"merge", results, part, "-o", scratch / "mixed"}), HasSubstr("7900 XT ("))
            << other;
    }

    // A file that knows only the name and the driver matches either, but does not join the two.
    text::Json older = ok(text::readJsonFile(results));
    for (const char* key : {"compute_units", "memory_gib", "board"}) {
        older.erase(key);
    }
    const Path old = scratch.write("old.json", older.dump());
    EXPECT_EQ(answer({"merge", old, scratch / "part1", "-o", scratch / "merged"})["board"], "Radeon RX 7900 XTX");
    refusal("input", {"merge", old, scratch / "part1", scratch / "part2", "-o", scratch / "mixed"});
    EXPECT_THAT(cli({"tune", fourSizes(), "-o", results}, card("")).err, HasSubstr("they are now in"));
}

} // namespace
} // namespace ks::test
