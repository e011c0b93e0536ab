#include "core/runtime/simulation/memory_model.h"
#include "core/runtime/simulation/records.h"
#include "core/runtime/simulation/sample_order.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

#include <numeric>
#include <set>

namespace ks::test {
namespace {

using runtime::LaneAccess;
using runtime::RequestCost;

std::vector<LaneAccess> wholeWarp(std::uint64_t stride, std::uint64_t size)
{
    std::vector<LaneAccess> request;
    request.reserve(runtime::warpWidth);
    for (std::uint32_t lane = 0; lane < runtime::warpWidth; ++lane) {
        request.push_back({lane, {lane * stride, size}});
    }
    return request;
}

TEST(MemoryModel, CountsTheSectorsThatAByteByByteCountFinds)
{
    EXPECT_TRUE(rc::check([] {
        std::vector<LaneAccess> request(between<std::size_t>(1, 32));
        std::set<std::uint64_t> bytes;
        std::set<std::uint64_t> wanted;
        for (LaneAccess& access : request) {
            access.bytes = {between<std::uint64_t>(0, 600), between<std::uint64_t>(1, 70)};
            for (std::uint64_t byte = access.bytes.offset; byte < access.bytes.end(); ++byte) {
                bytes.insert(byte);
                wanted.insert(byte / 32);
            }
        }
        std::vector<std::uint64_t> sectors;
        const RequestCost cost = runtime::sectorsOf(request, sectors);
        RC_ASSERT(sectors == std::vector(wanted.begin(), wanted.end()));
        RC_ASSERT(cost.actual == wanted.size());
        RC_ASSERT(cost.ideal == (bytes.size() + 31) / 32);
    }));
}

TEST(MemoryModel, AStrideConflictsByTheFactorThatItSharesWithTheBanks)
{
    for (std::uint64_t words = 1; words <= 100; ++words) {
        EXPECT_EQ(runtime::passesOf(wholeWarp(4 * words, 4)), (RequestCost{std::gcd(words, 32U), 1})) << words;
    }
    // A float8 is two pieces of 16 bytes, each for four runs of eight lanes that lie 32 bytes apart.
    EXPECT_EQ(runtime::passesOf(wholeWarp(32, 32)), (RequestCost{16, 8}));
    EXPECT_EQ(runtime::passesOf(std::array{LaneAccess{31, {0, 16}}}), (RequestCost{1, 1}));
}

TEST(SampleOrder, GivesEachGroupOnceAndSpreadsEveryStart)
{
    EXPECT_TRUE(rc::check([] {
        const auto count = between<std::uint64_t>(1, 3000);
        runtime::SampleOrder order(count, between<std::uint64_t>(0, count - 1));
        std::set<std::uint64_t> seen;
        std::set<std::uint64_t> quarters;
        for (std::uint64_t taken = 0; taken < count; ++taken) {
            const std::uint64_t next = order.next();
            RC_ASSERT(next < count && seen.insert(next).second);
            if (taken < 10) {
                quarters.insert(4 * next / count);
            }
        }
        RC_ASSERT((count < 200U || quarters.size() == 4U));
    }));
}

TEST(SimulationRecords, AnAddressBelongsToTheBufferThatItHasStrayedFrom)
{
    constexpr std::uint64_t apart = std::uint64_t{1} << 48U;
    using enum runtime::MemorySpace;
    const std::vector<runtime::NamedBuffer> buffers{
        {"a", Global, apart}, {"b", Global, 2 * apart}, {"tail", Global, 2 * apart + 256}, {"tile", Local, apart}};
    EXPECT_EQ(bufferNear(buffers, Global, 2 * apart - 4)->name, "b");
    EXPECT_EQ(bufferNear(buffers, Global, 2 * apart + 252)->name, "b");
    EXPECT_EQ(bufferNear(buffers, Global, 2 * apart + 256)->name, "tail");
    EXPECT_EQ(bufferNear(buffers, Local, apart + 8)->name, "tile");
    EXPECT_EQ(bufferNear(buffers, Global, 16), nullptr);
}

} // namespace
} // namespace ks::test
