#include "core/caches/fixes/padding/padded_pool.h"
#include "core/caches/importers/trace_loader.h"
#include "tests/support/generators.h"
#include "tests/support/traces.h"

namespace ks::test {
namespace {

std::string convolutionLine(int channels, int width, int stride)
{
    const std::string c = std::to_string(channels);
    return "onednn_verbose,v1,primitive,create:cache_miss,cpu,convolution,jit,forward_inference,src:f32::blocked:abc::"
           "f0 "
           "wei:f32::blocked:abc::f0 dst:f32::blocked:abc::f0,,alg:convolution_direct,mb1_ic"
        + c + "oc" + c + "_iw" + std::to_string(width) + "ow" + std::to_string((width + stride - 1) / stride) + "kw3sw"
        + std::to_string(stride) + "dw0pw1,1\n";
}

/// The log of a network of three strided convolutions that is fed inputs of these widths.
std::string networkLog(const std::vector<int>& widths, int stride)
{
    std::string log;
    for (int width : widths) {
        for (const int channels : {3, 20, 50}) {
            log += convolutionLine(channels, width, stride);
            width = (width + stride - 1) / stride;
        }
    }
    return log;
}

/// The library chooses its implementation, so a prediction leaves that out.
std::vector<descriptor::Attributes> problemsIn(const caches::Trace& trace)
{
    std::vector<descriptor::Attributes> problems;
    for (const caches::EventId request : trace.described()) {
        problems.push_back(trace.entryAt(request).descriptor.attributes);
        problems.back().erase("implementation");
    }
    return problems;
}

TEST(Padding, PredictsTheLogOfTheProgramWithItsInputPadded)
{
    EXPECT_TRUE(rc::check([] {
        const int stride = between(1, 3);
        const int bucket = *rc::gen::element(8, 32, 50);
        // Every remainder occurs, so that the strides can be told from the log.
        std::vector<int> widths(60);
        std::iota(widths.begin(), widths.end(), between(100, 200));
        std::vector<int> padded;
        std::ranges::transform(
            widths, std::back_inserter(padded), [&](int width) { return (width + bucket - 1) / bucket * bucket; });
        const caches::Explanation found = explained(networkLog(widths, stride), {.padding = bucket});
        RC_ASSERT(found.sizes.size() == 1U);
        RC_ASSERT(found.sizes.front().name == "iw");
        RC_ASSERT(std::ranges::equal(problemsIn(*found.trace), problemsIn(*traceOf(networkLog(padded, stride)))));
    }));
}

TEST(Padding, CountsTheMultiplyAddsThatItAdds)
{
    std::string log;
    for (int rows = 1; rows <= 16; ++rows) {
        log += matmulLine("cache_miss", rows);
    }
    const caches::Explanation found = explained(log, {.padding = 16});
    EXPECT_EQ(found.replay.misses, 1U);
    EXPECT_DOUBLE_EQ(found.extraWork.value().share, 16.0 * 16 / 136 - 1);
    EXPECT_FALSE(found.extraWork.value().inElements);
}

TEST(Padding, ASizeThatTheLogLacksIsRefusedWithThoseThatItHas)
{
    std::vector<int> widths(20);
    std::iota(widths.begin(), widths.end(), 100);
    const auto trace = traceOf(networkLog(widths, 2));
    EXPECT_THAT(errorOf(caches::explainTrace(trace, {.padding = 8, .padSizes = {"ih"}}, Task())), HasSubstr("iw"));
}

TEST(Corpus, PartitionsThatHitDoNotSplitOneSizeIntoSeveral)
{
    SKIP_WITHOUT_SHARED();
    const auto trace = ok(caches::loadTrace({{sharedPath("corpus/frameworks/onednn/graph-cap3.log.gz")}}, Task()));
    EXPECT_EQ(ok(caches::explainTrace(trace, {}, Task())).sizes.size(), 1U);
}

TEST(Corpus, PaddingGivesTheMissesOfRealReruns)
{
    SKIP_WITHOUT_SHARED();
    const auto missesOf = [](const char* log, std::uint64_t bucket, const std::vector<std::string>& sizes = {}) {
        const auto trace = ok(caches::loadTrace({{sharedPath("corpus/padding") / log}}, Task()));
        return ok(caches::explainTrace(trace, {.padding = bucket, .padSizes = sizes}, Task())).replay.misses;
    };
    EXPECT_EQ(missesOf("width.log.gz", 32), 73U);
    EXPECT_EQ(missesOf("height-width.log.gz", 8), 557U);
    EXPECT_EQ(missesOf("height-width.log.gz", 32, {"ih"}), 574U);
    EXPECT_EQ(missesOf("batch-length.log.gz", caches::powersOfTwo), 85U);
}

} // namespace
} // namespace ks::test
