#include "core/tensor/degeneracy.h"
#include "core/tensor/verification.h"
#include "tests/support/support.h"

#include <rapidcheck/gtest.h>

#include <cmath>
#include <numeric>

namespace ks::test {
namespace {

std::string packedAs(tensor::ElementType type, const std::vector<double>& values)
{
    std::string bytes;
    for (const double value : values) {
        bytes += tensor::elementBytes(type, value);
    }
    return bytes;
}

/// Zeros, but for the first few, which count from 1.
std::vector<double> sparseValues(std::size_t count, std::ptrdiff_t others)
{
    std::vector<double> values(count);
    std::iota(values.begin(), values.begin() + others, 1);
    return values;
}

TEST(Degeneracy, NineTenthsOfOneValueOrTwoFloats)
{
    using enum tensor::ElementType;
    EXPECT_TRUE(tensor::isDegenerate(F32, packedAs(F32, sparseValues(100, 10))));
    EXPECT_FALSE(tensor::isDegenerate(F32, packedAs(F32, sparseValues(100, 11))));
    EXPECT_TRUE(tensor::isDegenerate(I32, packedAs(I32, sparseValues(16, 0))));
    EXPECT_FALSE(tensor::isDegenerate(I32, packedAs(I32, sparseValues(15, 0))));
    std::vector<double> mask(64);
    std::fill_n(mask.begin(), 32, 1);
    EXPECT_TRUE(tensor::isDegenerate(F16, packedAs(F16, mask)));
    EXPECT_FALSE(tensor::isDegenerate(U8, packedAs(U8, mask)));
}

RC_GTEST_PROP(Degeneracy, PerturbedValuesKeepTheirScaleAndAreNotDegenerate, (std::uint64_t seed))
{
    const auto type = *rc::gen::element(
        tensor::ElementType::F16, tensor::ElementType::BF16, tensor::ElementType::F32, tensor::ElementType::F64);
    const double constant = *rc::gen::inRange(-200, 200);
    const std::string before = packedAs(type, std::vector(64, constant));
    const std::string after = tensor::perturbedValues(type, before, seed);
    RC_ASSERT(after.size() == before.size() && after == tensor::perturbedValues(type, before, seed));
    RC_ASSERT(!tensor::isDegenerate(type, after));
    for (std::size_t at = 0; at < after.size(); at += tensor::sizeOf(type)) {
        const tensor::Number share = tensor::loadElement(type, &after[at]) / std::max(std::abs(constant), 1.0);
        RC_ASSERT(share >= 0.5 && share < 1.51);
    }
}

TEST(Rounding, EndsAt256UnitsOfTheMedian)
{
    using enum tensor::ElementType;
    const auto needed = [](double got) {
        return tensor::findMismatches(F32, packedAs(F32, {8, 8, 1e9, got}), F64, packedAs(F64, {8, 8, 1e9, 0}), {})
            .toleranceNeeded;
    };
    constexpr double unit = 8 * 0x1p-23;
    EXPECT_EQ(needed(256 * unit), (tensor::Tolerance{.absolute = 512 * unit, .relative = 512 * 0x1p-23}));
    EXPECT_EQ(needed(257 * unit), std::nullopt);
    EXPECT_EQ(needed(std::nan("")), std::nullopt);
    EXPECT_EQ(
        tensor::findMismatches(I32, packedAs(I32, {1e9}), packedAs(I32, {1e9 + 1}), {}).toleranceNeeded, std::nullopt);
}

TEST(Rounding, AWiderReferenceIsNotRoundedFirst)
{
    using enum tensor::ElementType;
    EXPECT_EQ(tensor::findMismatches(F32, packedAs(F32, {0.1}), F64, packedAs(F64, {0.1}), {}).count, 1U);
    EXPECT_EQ(tensor::findMismatches(F32, packedAs(F32, {0.5}), F64, packedAs(F64, {0.5}), {}).count, 0U);
}

RC_GTEST_PROP(Rounding, TheToleranceThatIsOfferedPasses, ())
{
    const auto want = *rc::gen::nonEmpty(
        rc::gen::container<std::vector<double>>(rc::gen::cast<double>(rc::gen::inRange(1, 100'000))));
    std::vector<double> got = want;
    for (double& value : got) {
        value *= 1 + *rc::gen::inRange(2, 200) * 0x1p-23;
    }
    const auto compare = [&](tensor::Tolerance tolerance) {
        return tensor::findMismatches(tensor::ElementType::F32, packedAs(tensor::ElementType::F32, got),
            packedAs(tensor::ElementType::F32, want), tolerance);
    };
    const auto needed = compare({}).toleranceNeeded;
    RC_ASSERT(needed && compare(*needed).count == 0);
}

} // namespace
} // namespace ks::test
