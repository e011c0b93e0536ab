#include "core/runtime/protocol/plan.h"
#include "core/tensor/host_tensor.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

#include <cmath>

namespace ks::test {
namespace {

using enum tensor::ElementType;

bool passes(tensor::ElementType type, tensor::Number got, tensor::Number want, tensor::Tolerance tolerance)
{
    return tensor::elementPasses(
        type, tensor::elementBytes(type, got).data(), tensor::elementBytes(type, want).data(), tolerance);
}

std::string npy(const std::string& header, const std::string& body)
{
    return std::string("\x93NUMPY\x01\0", 8) + static_cast<char>(header.size()) + '\0' + header + body;
}

TEST(Verification, NanFailsAndSoDoesAnErrorAgainstANegativeReference)
{
    const tensor::Tolerance loose{0, 0.1};
    EXPECT_FALSE(passes(F32, NAN, 1, loose));
    EXPECT_FALSE(passes(F32, 5, -100, loose));
    EXPECT_TRUE(passes(F32, -95, -100, loose));
    EXPECT_FALSE(passes(F32, 1, INFINITY, loose));
    EXPECT_TRUE(passes(F32, NAN, NAN, {}));
    EXPECT_FALSE(passes(U64, 0x1p63L + 1, 0x1p63L, tensor::defaultTolerance(U64)));
}

TEST(Verification, CountsMismatchesAndKeepsTheFirstAndTheWorst)
{
    const tensor::Mismatches found = tensor::findMismatches(I8, "\x01\x05\x03\x0E", "\x01\x02\x03\x04", {});
    EXPECT_EQ(std::tuple(found.count, found.firstIndex, found.firstGot, found.firstWanted, found.worstError),
        std::tuple(2U, 1U, "5", "2", 10.0));
}

TEST(Element, HalfFloatsHaveTheirStandardBits)
{
    EXPECT_EQ(toHex(tensor::elementBytes(F16, 1.5)), "003e");
    EXPECT_EQ(toHex(tensor::elementBytes(BF16, -2)), "00c0");
    EXPECT_FALSE(tensor::canHold(F16, 70000));
    EXPECT_FALSE(tensor::canHold(U8, -1));
    EXPECT_FALSE(tensor::canHold(I32, 0.5));
}

TEST(Npy, ReadsEitherByteOrderAndEitherAxisOrder)
{
    EXPECT_EQ(toHex(ok(tensor::parseNpy(
                           npy("{'descr': '>i2', 'fortran_order': False, 'shape': (2,), }", *fromHex("00010002"))))
                      .bytes),
        "01000200");
    EXPECT_EQ(ok(tensor::parseNpy(npy("{'descr': '|u1', 'fortran_order': True, 'shape': (2, 3), }", "adbecf"))).bytes,
        "abcdef");
    EXPECT_FALSE(
        tensor::parseNpy(npy("{'descr': '<f4', 'fortran_order': False, 'shape': (4294967296, 4294967296), }", "")));
}

TEST(Npy, WhatIsWrittenReadsBackAndDamageIsRefusedOrConsistent)
{
    EXPECT_TRUE(rc::check([] {
        tensor::HostTensor tensor{static_cast<tensor::ElementType>(between(0, 11)),
            {between<std::uint64_t>(1, 4), between<std::uint64_t>(1, 4)}};
        tensor.bytes =
            runtime::materialise({runtime::Contents::Kind::Random}, tensor.type, tensor.shape[0] * tensor.shape[1]);
        const std::string file = tensor::npyHeader(tensor) + tensor.bytes;
        const tensor::HostTensor read = ok(tensor::parseNpy(file));
        RC_ASSERT(read.type == tensor.type && read.shape == tensor.shape && read.bytes == tensor.bytes);
        if (const auto altered = tensor::parseNpy(damaged(file))) {
            RC_ASSERT(altered->count()
                == std::accumulate(altered->shape.begin(), altered->shape.end(), 1UL, std::multiplies()));
        }
    }));
}

TEST(Contents, AreTheSameInEveryRelease)
{
    // Saved launches expect the results of these values. The standard fixes this generator's 10,000th number.
    const std::string random = runtime::materialise({runtime::Contents::Kind::Random, 5489}, U8, 10000);
    EXPECT_EQ(random.back(), 9981545732273789042ULL % 100);
    EXPECT_EQ(
        tensor::loadElement(F32, &runtime::materialise({runtime::Contents::Kind::Random, 5489}, F32, 10000)[39996]),
        (9981545732273789042ULL >> 40U) / 0x1p24L);
    EXPECT_EQ(runtime::materialise({runtime::Contents::Kind::Iota, 0, "a"}, U8, 3), "abc");
    EXPECT_EQ(runtime::materialise({runtime::Contents::Kind::Fill, 0, "ab"}, U16, 2), "abab");
    EXPECT_TRUE(
        std::isnan(tensor::loadElement(F16, runtime::materialise({runtime::Contents::Kind::Poison}, F16, 1).data())));
}

} // namespace
} // namespace ks::test
