#include "core/present/timeline.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

std::vector<present::Span> anySpans()
{
    std::vector<present::Span> spans(between<std::size_t>(1, 200));
    for (std::uint32_t item = 0; present::Span& span : spans) {
        span = {between<std::uint64_t>(0, 100'000), between<std::uint64_t>(0, 2000), 0, item++};
    }
    return spans;
}

TEST(Timeline, ALaneKeepsEverySpanInTracksThatDoNotOverlap)
{
    EXPECT_TRUE(rc::check([] {
        const std::vector<present::Span> spans = anySpans();
        std::multiset<std::uint32_t> items;
        for (const present::Track& track : present::makeLane("", "", spans).tracks) {
            std::uint64_t free = 0;
            for (const present::Span& span : track.spans()) {
                RC_ASSERT(span.startNs >= free);
                free = span.endNs();
                items.insert(span.item);
            }
        }
        RC_ASSERT(items.size() == spans.size());
        RC_ASSERT(std::set(items.begin(), items.end()).size() == spans.size());
    }));
}

TEST(Timeline, AtAnyZoomEachSpanInSightIsInOneBlock)
{
    EXPECT_TRUE(rc::check([] {
        constexpr int pixels = 40;
        const present::Track track = present::makeLane("", "", anySpans()).tracks.front();
        const double from = between(0, 100'000);
        const present::TimeRange range{from, from + between(1, 100'000)};
        const auto blocks = track.blocksIn(range, range.length() / pixels);
        RC_ASSERT(blocks.size() <= std::size_t{2} * pixels + 2);
        std::vector<int> drawn(track.spans().size());
        for (const present::SpanBlock& block : blocks) {
            std::uint64_t busyNs = 0;
            for (std::size_t index = block.first; index < block.first + block.count; ++index) {
                ++drawn.at(index);
                busyNs += track.spans()[index].durationNs;
            }
            RC_ASSERT(block.busyNs == busyNs);
        }
        for (std::size_t index = 0; const present::Span& span : track.spans()) {
            const bool inSight =
                static_cast<double>(span.endNs()) > range.from && static_cast<double>(span.startNs) < range.to;
            RC_ASSERT((drawn[index] == 1 || (drawn[index] == 0 && !inSight)));
            ++index;
        }
    }));
}

TEST(Timeline, ZoomedInOneOfManySpansStandsAlone)
{
    std::vector<present::Span> spans;
    spans.reserve(100'000);
    for (std::uint32_t item = 0; item < 100'000; ++item) {
        spans.push_back({std::uint64_t{item} * 1000, 600, 0, item});
    }
    const present::Track track = present::makeLane("", "", spans).tracks.at(0);
    const auto blocks = track.blocksIn({77'777'000, 77'777'900}, 1);
    ASSERT_EQ(blocks.size(), 1U);
    EXPECT_EQ(blocks[0].count, 1U);
    EXPECT_EQ(track.spans()[blocks[0].first].item, 77'777U);
}

TEST(Timeline, ALongSpanThatStartsEarlyStillHasItsStart)
{
    const present::Timeline timeline{.names = {"build"}};
    EXPECT_EQ(timeline.factsOf({8'720'000, 545'000'000}).at(1).value.text, "8.72 ms");
}

TEST(Axis, LabelsNeverOverprint)
{
    EXPECT_TRUE(rc::check([] {
        const double low = std::pow(10.0, between(-6, 12)) * between(1, 999);
        const double high = low * (1 + std::pow(10.0, between(-3, 6)));
        const present::Axis axis =
            *rc::gen::arbitrary<bool>() ? present::logarithmicAxis(low, high) : present::Axis{low, high};
        const double length = between(60, 1500);
        const auto room = [](const std::string& label) { return 7.0 * static_cast<double>(label.size()); };
        const present::AxisTicks ticks = axis.ticks(length, room);
        for (std::size_t index = 1; index < ticks.size(); ++index) {
            const auto& [before, after] = std::pair(ticks[index - 1], ticks[index]);
            RC_ASSERT(before.second != after.second);
            RC_ASSERT((axis.shareAt(after.first) - axis.shareAt(before.first)) * length
                >= (room(before.second) + room(after.second)) / 2);
        }
    }));
}

} // namespace

} // namespace ks::test
