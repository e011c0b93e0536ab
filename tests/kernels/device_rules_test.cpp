#include "core/base/strings.h"
#include "core/kernels/device/host.h"
#include "core/kernels/launch/launch_rules.h"
#include "core/kernels/sources/diagnostics.h"
#include "core/kernels/tuning/worker_count.h"
#include "core/os/file.h"
#include "tests/support/support.h"

#include <rapidcheck.h>

namespace ks::test {
namespace {

TEST(GroupRules, TheAdvisedSizeBreaksNoRule)
{
    EXPECT_TRUE(rc::check([] {
        const std::size_t rank = *rc::gen::inRange<std::size_t>(1, 4);
        const auto sizes = rc::gen::container<runtime::WorkSize>(rank, rc::gen::inRange<std::uint64_t>(1, 300));
        const runtime::WorkSize global = *sizes;
        const kernels::GroupLimits limits{.largest = *rc::gen::inRange<std::uint64_t>(1, 1025),
            .largestSizes = *sizes,
            .nonUniform = *rc::gen::arbitrary<bool>()};
        if (const auto broken = kernels::brokenGroupRules(global, *sizes, limits)) {
            runtime::WorkSize advised;
            for (const std::string_view size : split(broken->values.back().pattern, 'x')) {
                advised.push_back(parseNumber<std::uint64_t>(trimmed(size)).value());
            }
            RC_ASSERT(advised.size() == rank && !kernels::brokenGroupRules(global, advised, limits));
        }
    }));
}

TEST(GroupRules, AShortLastGroupNeedsTheDeviceAndTheOptions)
{
    const runtime::DeviceInfo able{.hasNonUniformGroups = true};
    EXPECT_TRUE(kernels::allowsNonUniformGroups(able, "-DA=1 -cl-std=CL2.0"));
    EXPECT_FALSE(kernels::allowsNonUniformGroups({}, "-cl-std=CL3.0"));
    EXPECT_FALSE(kernels::allowsNonUniformGroups(able, "-cl-std=CL1.2"));
    EXPECT_FALSE(kernels::allowsNonUniformGroups(able, "-cl-std=CL3.0 -cl-uniform-work-group-size"));
    EXPECT_FALSE(kernels::allowsNonUniformGroups(able, "-cl-arm-non-uniform-work-group-size"));
    EXPECT_TRUE(kernels::allowsNonUniformGroups(
        {.extensions = {"cl_arm_non_uniform_work_group_size"}, .hasNonUniformGroups = true},
        "-cl-arm-non-uniform-work-group-size"));
}

TEST(BuildLogs, ScratchSpaceIsNoFileOfTheUsers)
{
    const kernels::SourceMap map{.spans = {{1, "k.cl"}}};
    const Problems found = kernels::parseBuildLog("1:6:19: error: undeclared\n<scratch space>:4:1: note: here\n", map);
    ASSERT_EQ(found.size(), 2U);
    EXPECT_EQ(found[0].location.path, "k.cl");
    EXPECT_EQ(found[1].location.path, "<scratch space>");
}

TEST(WorkerCount, FollowsTheFreeMemoryOfTheDeviceAndTheHost)
{
    constexpr std::uint64_t gibibyte = 1024 * os::mebibyte;
    const runtime::Plan plan{.buffers = {{.type = tensor::ElementType::U8, .count = gibibyte}}};
    runtime::DeviceInfo device{.globalMemory = 25 * gibibyte, .host = {.freeMemory = 100 * gibibyte}};
    EXPECT_EQ(kernels::workersThatFit(plan, device, 1), 6U);
    device.freeMemory = 7 * gibibyte;
    EXPECT_EQ(kernels::workersThatFit(plan, device, 1), 3U);
    device.host.freeMemory = 14 * gibibyte;
    EXPECT_EQ(kernels::workersThatFit(plan, device, 2), 2U);
    device.sharesHostMemory = true;
    EXPECT_EQ(kernels::workersThatFit(plan, device, 2), 1U);
    device.host.freeMemory = 0;
    EXPECT_EQ(kernels::workersThatFit(plan, device, 1), 1U);
}

TEST(Hosts, APrefixThatOnlyPreparesIsEndedBeforeTheWorker)
{
    for (const auto& [typed, used] : {std::pair("module load cuda", "module load cuda && "),
             std::pair("module load cuda; srun -n1", "module load cuda; srun -n1 "),
             std::pair("cd x && . env.sh", "cd x && . env.sh && "), std::pair(" ml cuda && ", "ml cuda && "),
             std::pair("conda activate x", "conda activate x && "), std::pair("conda run", "conda run "),
             std::pair("", "")}) {
        EXPECT_EQ(kernels::prefixBeforeCommand(ok(kernels::remoteHost("far", typed, {}))), used);
    }
    EXPECT_TRUE(ok(kernels::remoteHost("far", "ml cuda;/opt/slurm/bin/srun -n1", {})).isScheduled());
    EXPECT_FALSE(ok(kernels::remoteHost("far", "module load srun-tools", {})).isScheduled());
    EXPECT_THAT(errorOf(kernels::remoteHost("far", "srun -J 'x", {})), HasSubstr("is not closed"));
    EXPECT_THAT(kernels::settingsOf(ok(kernels::remoteHost("far", "", {"export B = x=y\r", " ", "A="}))),
        ElementsAre("A=", "B=x=y"));
}

TEST(Contents, PiecesJoinToTheWhole)
{
    EXPECT_TRUE(rc::check([] {
        using enum runtime::Contents::Kind;
        const runtime::Contents contents{.kind = *rc::gen::element(Zeros, Poison, Fill, Random, Iota, Data),
            .seed = *rc::gen::arbitrary<std::uint64_t>(),
            .bytes = "ab",
            .data = std::make_shared<const std::string>(*rc::gen::arbitrary<std::string>())};
        runtime::ContentStream stream(contents, tensor::ElementType::I16);
        std::string joined;
        for (const std::uint8_t count : *rc::gen::arbitrary<std::vector<std::uint8_t>>()) {
            joined += stream.next(count % 16U);
        }
        RC_ASSERT(joined == runtime::materialise(contents, tensor::ElementType::I16, joined.size() / 2));
    }));
}

TEST(Padding, PiecesHoldEachByteOfTheRowsOnce)
{
    EXPECT_TRUE(rc::check([] {
        const auto upTo = [](std::uint64_t most) { return *rc::gen::inRange<std::uint64_t>(0, most + 1); };
        const std::uint64_t left = upTo(3);
        const std::uint64_t top = upTo(3);
        runtime::Padding padding{.rowBytes = 1 + upTo(6), .rowsInPlane = 1 + upTo(4), .planes = 1 + upTo(3)};
        padding.rowPitch = left + padding.rowBytes + upTo(3);
        padding.planePitch = (top + padding.rowsInPlane + upTo(3)) * padding.rowPitch;
        padding.firstRow = top * padding.rowPitch + left;
        const std::uint64_t bytes = padding.planes * padding.planePitch;
        std::vector<int> wanted(bytes);
        for (std::uint64_t at = 0; at < bytes; ++at) {
            const std::uint64_t row = at % padding.planePitch / padding.rowPitch;
            const std::uint64_t column = at % padding.rowPitch;
            const bool inRow = row >= top && row < top + padding.rowsInPlane;
            wanted[at] = inRow && column >= left && column < left + padding.rowBytes ? 1 : 0;
        }
        std::vector<int> seen(bytes);
        for (std::uint64_t start = 0, size = 1 + upTo(40); start < bytes; start += size) {
            for (const ByteRange part : padding.rowsIn({start, std::min(size, bytes - start)})) {
                for (std::uint64_t at = part.offset; at < part.end(); ++at) {
                    ++seen.at(start + at);
                }
            }
        }
        RC_ASSERT(seen == wanted);
    }));
}

} // namespace
} // namespace ks::test
