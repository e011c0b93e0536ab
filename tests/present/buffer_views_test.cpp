#include "core/present/buffer_views.h"
#include "tests/support/generators.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

present::Buffer counting(std::vector<std::uint64_t> shape, std::size_t count, std::string channels = "")
{
    return {.name = "out",
        .shape = std::move(shape),
        .count = count,
        .channels = std::move(channels),
        .white = 255,
        .value = [](std::size_t index) { return static_cast<long double>(index); },
        .cell = [](std::size_t index) { return present::Cell(index); }};
}

TEST(BufferViews, AnImageIsAPictureInItsOwnChannelOrder)
{
    const present::Buffer image = counting({2, 3, 4}, 24, "BGRA");
    const present::HeatMap map = present::mapOf(image, present::defaultChoice(image), 64);
    EXPECT_THAT(std::pair(map.columns, map.rows), testing::Pair(3U, 2U));
    EXPECT_THAT(map.tiles.at(4).pixel.value(), ElementsAre(18, 17, 16, 19));
}

TEST(BufferViews, ASliceAndAChannelChooseTheValues)
{
    const present::Buffer planes = counting({2, 3, 5, 6}, 180);
    const present::Table grid = present::gridOf(planes, {present::BufferMode::Values, planes.shape, 1, 2});
    ASSERT_EQ(grid.rows, 5U);
    EXPECT_EQ(grid.columns.back().cell(0).text, "155");
    EXPECT_EQ(planes.nameOf(155), "out[1,2,0,5]");
}

TEST(BufferViews, AShapeIsReadAsPeopleTypeIt)
{
    const present::Buffer flat = counting({48}, 48);
    for (const char* typed : {"4,3,4", "4 x 3 x 4", "[4, -1, 4]"}) {
        EXPECT_THAT(ok(present::parseBufferShape(typed, flat)), ElementsAre(4, 3, 4)) << typed;
    }
    EXPECT_THAT(errorOf(present::parseBufferShape("9,7", flat)), HasSubstr("48"));
}

} // namespace

} // namespace ks::test
