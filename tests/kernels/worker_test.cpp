#include "core/kernels/device/device_choice.h"
#include "core/kernels/device/device_session.h"
#include "core/kernels/device/warm_builder.h"
#include "core/kernels/measure/profiler.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

#include <thread>

namespace ks::test {
namespace {

std::string bodyOf(const std::string& frame)
{
    return frame.substr(runtime::frameHeadSize);
}

TEST(Protocol, AMessageReadsBackAndNoCutOfItDoes)
{
    const runtime::Contents data{
        .kind = runtime::Contents::Kind::Data, .data = std::make_shared<const std::string>("abcdef")};
    const auto memory =
        std::get<runtime::Allocate>(ok(runtime::decodeRequest(bodyOf(runtime::encodeFrame(runtime::Allocate{
            0, {{"y", tensor::ElementType::F16, 3, {3}, data, runtime::Expectation{{}, {0.5, 0.25}}}}})))));
    EXPECT_EQ(memory.buffers.at(0).expected->tolerance.relative, 0.25);
    EXPECT_EQ(*memory.buffers.at(0).initial.data, "abcdef");
    const std::string body = bodyOf(runtime::encodeFrame(runtime::Prepare{7, 8,
        {{"k", {8, 2}, {}, {1, 1},
            {{"y", runtime::BufferArgument{0}}, {"t", runtime::LocalArgument{64}},
                {"a", runtime::ValueArgument{"1234", tensor::ElementType::F32}}, {"s", runtime::Sampler()}}}}}));
    const auto decoded = std::get<runtime::Prepare>(ok(runtime::decodeRequest(body)));
    EXPECT_EQ(std::get<runtime::ValueArgument>(decoded.dispatches.at(0).arguments.at(2).value).type,
        tensor::ElementType::F32);
    for (std::size_t size = 0; size < body.size(); ++size) {
        EXPECT_FALSE(runtime::decodeRequest(body.substr(0, size))) << size;
    }
    EXPECT_TRUE(rc::check([&] {
        const std::string altered = damaged(body);
        const auto read = runtime::decodeRequest(altered);
        RC_ASSERT((!read || bodyOf(runtime::encodeFrame(*read)) == altered));
    }));
}

TEST(Worker, OneFromAnotherReleaseIsNamed)
{
    SKIP_ON_WINDOWS("it needs a script as the worker");
    const Scratch scratch;
    const Path reply = scratch.write("reply", runtime::encodeGreeting({runtime::protocolVersion + 1}));
    const Path program = scratch.write("worker", "#!/bin/sh\ncat '" + reply.utf8() + "'; cat >/dev/null\n");
    std::filesystem::permissions(toNative(program), std::filesystem::perms::owner_all);
    EXPECT_THAT(errorOf(kernels::Worker::start({}, {program}, {})), HasSubstr("install both from one release"));
    EXPECT_THAT(errorOf(kernels::Worker::start({}, {scratch / "absent"}, {})), HasSubstr("cannot be started"));
    scratch.write("worker", "#!/bin/sh\necho 'libOpenCL.so.1: cannot open shared object file' >&2; exit 127\n");
    EXPECT_THAT(errorOf(kernels::Worker::start({}, {program}, {})), HasSubstr("Install ocl-icd-libopencl1"));
}

TEST(Worker, AWrongHandleIsRefusedAndItGoesOn)
{
    kernels::Worker worker = ok(kernels::Worker::start({}, {kernels::Worker::programOn({})}, {}));
    EXPECT_THAT(errorOf(worker.call(ks::runtime::Run{99}, std::chrono::minutes(1), {})), HasSubstr("does not have"));
    EXPECT_FALSE(ok(kernels::listDevices(worker, {})).empty());
}

TEST(DeviceChoice, PrefersAGpuAndTakesAnIndexOrAName)
{
    const std::vector<runtime::DeviceInfo> devices{
        {.index = 0, .name = "pthread", .platform = "PoCL", .type = runtime::DeviceType::Cpu},
        {.index = 1, .name = "RTX 4090", .platform = "CUDA", .type = runtime::DeviceType::Gpu},
        {.index = 2, .name = "RTX 3060", .platform = "CUDA", .type = runtime::DeviceType::Gpu}};
    for (const auto& [wish, index] :
        {std::pair("", 1U), std::pair("0", 0U), std::pair("3060", 2U), std::pair("pocl", 0U)}) {
        EXPECT_EQ(ok(kernels::chooseDevice(devices, wish)).index, index) << wish;
    }
    EXPECT_THAT(errorOf(kernels::chooseDevice(devices, "rtx")), HasSubstr("several devices"));
    EXPECT_THAT(errorOf(kernels::chooseDevice(devices, "3")), HasSubstr("no device \"3\""));
}

TEST(DeviceSession, EveryLaunchStartsFromTheSameBuffers)
{
    kernels::DeviceSession session = ok(kernels::DeviceSession::open({}, {}));
    const kernels::VerifiedRun run = ok(
        kernels::runLaunch(session, ok(kernels::planLaunch(frozenPath("launch-1.json"), {})), kernels::wholeBuffers));
    EXPECT_EQ(run.verified(), true);
    const kernels::Profile profile = ok(kernels::profileRun(session, run, {7}, {}));
    EXPECT_EQ(profile.samplesNs.size(), 7U);
    EXPECT_EQ(ok(session.run(run.launch, {.readBackBytes = kernels::wholeBuffers})).buffers.at(0).bytes,
        run.ran.buffers.at(0).bytes);
}

TEST(WarmBuilder, KeepsItsWorkerThroughErrorsInTheText)
{
    const Scratch scratch;
    int workers = 0;
    kernels::WarmBuilder builder({.onProgress = [&](const Progress& progress) {
        if (progress.activity == Text::tr("Starting the device")) {
            ++workers;
        }
    }});
    const auto builds = [&](const Path& source) { return ok(builder.build({{.source = source}})).succeeded(); };
    EXPECT_FALSE(builds(scratch.write("k.cl", "kernel void k() { oops; }")));
    EXPECT_FALSE(builds(scratch / "absent.cl"));
    EXPECT_TRUE(builds(scratch.write("k.cl", "kernel void k() {}")));
    EXPECT_EQ(workers, 1);
}

TEST(Statistics, TheIntervalHasTheRanksOfTheSignTest)
{
    for (const auto& [count, low, high] : {std::tuple(20, 4, 17), std::tuple(40, 12, 29), std::tuple(100, 37, 64),
             std::tuple(5, 1, 5), std::tuple(1, 1, 1)}) {
        std::vector<std::uint64_t> ranks(static_cast<std::size_t>(count));
        std::iota(ranks.rbegin(), ranks.rend(), 1);
        const kernels::ConfidenceInterval interval = kernels::medianIntervalOf(ranks);
        EXPECT_EQ(std::tuple(interval.low, interval.median, interval.high), std::tuple(low, (count + 1) / 2.0, high));
    }
}

TEST(Statistics, AHistogramCountsEverySampleOnce)
{
    EXPECT_TRUE(rc::check([] {
        const auto samples = *rc::gen::nonEmpty<std::vector<std::uint64_t>>();
        const kernels::Histogram histogram = kernels::histogramOf(samples, 48);
        RC_ASSERT(
            std::accumulate(histogram.counts.begin(), histogram.counts.end(), histogram.beyond) == samples.size());
    }));
}

} // namespace
} // namespace ks::test
