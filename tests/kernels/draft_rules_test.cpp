#include "core/base/expression.h"
#include "core/kernels/draft/growth.h"
#include "core/kernels/draft/kernel_reading.h"
#include "core/kernels/draft/scalar_roles.h"
#include "core/kernels/sources/wrapped_source.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

TEST(DraftGrowth, AFormulaCoversBothCountsAndItsTextSaysTheSame)
{
    EXPECT_TRUE(rc::check([] {
        const auto first = between<std::uint64_t>(1, 100'000);
        const kernels::CountsBySize counts{64, first, between<std::uint64_t>(1, 9 * first)};
        const kernels::Growth growth =
            kernels::fitGrowth(counts, *rc::gen::element(kernels::Fit::Tight, kernels::Fit::Generous));
        RC_ASSERT(growth.at(64) >= counts.first);
        RC_ASSERT(growth.at(128) >= counts.second);
        RC_ASSERT(ok(evaluate(growth.text(), {{"KS_SIZE", "100"}})) == static_cast<std::int64_t>(growth.at(100)));
    }));
}

TEST(DraftGrowth, TheUsualShapesGetTheirOwnFormulas)
{
    const auto formula = [](std::uint64_t first, std::uint64_t second) {
        return kernels::fitGrowth({64, first, second}, kernels::Fit::Tight).text();
    };
    EXPECT_EQ(formula(4096, 16384), "KS_SIZE * KS_SIZE");
    EXPECT_EQ(formula(192, 384), "3 * KS_SIZE");
    EXPECT_EQ(formula(65, 129), "KS_SIZE + 1");
    EXPECT_EQ(formula(4, 8), "ceil_div(KS_SIZE, 16)");
    EXPECT_EQ(formula(9, 9), "9");
}

TEST(DraftReading, FollowsCallsAndPassesOverCommentsAndOtherKernels)
{
    const kernels::KernelReading reading(R"(int row() { return get_global_id(1); }
        kernel void other() { get_global_id(2); }
        kernel void k(global float* o, int n) { /* get_global_id(2) */ if (row() < n) o[get_local_id(0)] = 1; })",
        "k");
    EXPECT_TRUE(reading.axes()[0].localId);
    EXPECT_TRUE(reading.axes()[1].globalId);
    EXPECT_FALSE(reading.axes()[2].globalId);

    kernels::ScalarGuesser guesser(reading, {4, 4});
    const auto first = [&](const char* name) { return guesser.guess(name, {tensor::ElementType::I32}).values.value(); };
    EXPECT_EQ(first("n"), "KS_SIZE");
    EXPECT_EQ(first("xOffset"), "0");
    EXPECT_EQ(first("incx"), "1");
    EXPECT_EQ(first("nb01"), "4 * KS_SIZE");
}

TEST(WrappedSource, KeepsEveryLineAndColumn)
{
    const std::string wrapped = "// R\"( in a comment\nR\"(\nkernel void k() {}\n)\"\n// end\n";
    ASSERT_TRUE(kernels::isWrappedSource(wrapped));
    EXPECT_EQ(kernels::unwrappedSource(wrapped), "// R\"( in a comment\n   \nkernel void k() {}\n  \n// end\n");
    EXPECT_FALSE(kernels::isWrappedSource("kernel void k() { printf(\"R\"(1)); }"));
    EXPECT_TRUE(rc::check([&] {
        const std::string text = damaged(wrapped);
        const std::string plain = kernels::unwrappedSource(text);
        RC_ASSERT(plain.size() == text.size());
        RC_ASSERT(std::ranges::count(plain, '\n') == std::ranges::count(text, '\n'));
    }));
}

} // namespace
} // namespace ks::test
