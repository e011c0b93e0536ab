#include "core/base/strings.h"
#include "core/caches/explain/cause_text.h"
#include "tests/support/generators.h"
#include "tests/support/traces.h"

namespace ks::test {
namespace {

std::string runOfThree(const std::string& prefix = "")
{
    return prefix + oneDnnHeader() + prefix + matmulLine("cache_miss", 1) + prefix + matmulLine("cache_miss", 2)
        + prefix + matmulLine("cache_hit", 1);
}

TEST(OneDnnLogs, EachRunAndEachRankHasItsOwnCache)
{
    for (const std::string& log : {runOfThree() + runOfThree(), runOfThree("[0] ") + runOfThree("[1] ")}) {
        const caches::Explanation found = explained(log, {.simulate = true});
        EXPECT_EQ(found.trace->processes.size(), 2U);
        EXPECT_EQ(found.replay.hits, 2U);
        EXPECT_EQ(found.replay.misses, 4U);
    }
}

TEST(OneDnnLogs, HitsInOtherCachesAreNoCompiles)
{
    const caches::Explanation found = explained(matmulLine("cache_miss", 1) + matmulLine("kernel_cache_hit", 2)
        + matmulLine("persistent_cache_hit", 3) + matmulLine("nested_primitive_cache_hit", 4));
    EXPECT_EQ(found.replay.misses, 4U);
    EXPECT_EQ(found.replay.compiles, 1U);
    EXPECT_EQ(found.replay.reused.kernel, 1U);
    EXPECT_EQ(found.replay.reused.persistent, 1U);
    EXPECT_EQ(found.replay.reused.nested, 1U);
    EXPECT_THAT(caches::causeText(found, 0).english(), StartsWith("3 misses of matmul"));
}

TEST(OneDnnLogs, ThePartitionCacheIsCountedBesideThePrimitives)
{
    const auto partition = [](const std::string& state, int rows) {
        const std::string size = std::to_string(rows);
        return "onednn_verbose,v1,graph,compile:" + state
            + ",cpu,100002,matmul_post_ops,matmul,,in0_f32:0:strided:undef:" + size
            + "x8:8s1 out0_f32:1:strided:undef:" + size + "x8:8s1,fpm:strict,matmul_t,dnnl_backend,3\n";
    };
    const std::string log = oneDnnHeader() + matmulLine("cache_miss", 1) + partition("cache_miss", 1)
        + matmulLine("cache_miss", 2) + partition("cache_miss", 2) + partition("cache_hit", 1);
    const caches::Explanation found = explained(log);
    ASSERT_EQ(found.groups.size(), 2U);
    EXPECT_EQ(found.groups.back().counts.hits, 1U);
    EXPECT_EQ(found.groups.back().counts.misses, 2U);
    EXPECT_EQ(explained(log, {.simulate = true, .partitionCapacity = 1}).groups.back().counts.misses, 3U);
}

TEST(OneDnnLogs, ACapacityIsInferredThoughSomeMissesStayUnexplained)
{
    std::string log = matmulLine("cache_miss", 1) + matmulLine("cache_miss", 2) + matmulLine("cache_hit", 1);
    for (const int rows : {3, 2, 1, 3, 2, 2}) {
        log += matmulLine("cache_miss", rows);
    }
    const caches::Explanation found = explained(log);
    EXPECT_EQ(found.groups.front().capacity.value, 2U);
    const auto raise = std::ranges::find(found.fixes, caches::Fix::Kind::Capacity, &caches::Fix::kind);
    ASSERT_NE(raise, found.fixes.end());
    EXPECT_EQ(raise->after.count, 4U);
    EXPECT_EQ(raise->unexplained, 1U);
}

TEST(OneDnnLogs, LinesThatAreGluedOrWrappedAreAllRead)
{
    EXPECT_TRUE(rc::check([] {
        std::vector<std::string> lines(between<std::size_t>(12, 30));
        std::ranges::generate(lines, [] { return matmulLine("cache_miss", between(1, 300)); });
        const auto width = *rc::gen::element<std::size_t>(80, 100, 120);
        std::string glued;
        std::string wrapped;
        for (const std::string& line : lines) {
            const std::string_view text = trimmed(line);
            glued += text;
            if (between(0, 1) == 0) {
                glued += '\n';
            }
            for (std::size_t start = 0; start < text.size(); start += width) {
                wrapped.append(text.substr(start, width)).append("\n");
            }
        }
        const auto calls = callsOf(*traceOf(joined(lines, "")));
        RC_ASSERT(callsOf(*traceOf(glued)) == calls);
        const auto unwrapped = traceOf(wrapped);
        RC_ASSERT(callsOf(*unwrapped) == calls);
        RC_ASSERT(messagesOf(unwrapped->problems).at(0).find("wrapped") != std::string::npos);
    }));
}

} // namespace
} // namespace ks::test
