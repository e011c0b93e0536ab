#include "core/caches/match/ids_by_hash.h"
#include "tests/support/support.h"

namespace ks::test {
namespace {

TEST(IdsByHash, TellsThingsOfOneHashApart)
{
    const std::vector<int> things{10, 20, 11, 20, 10, 11};
    caches::IdsByHash ids;
    std::vector<std::uint32_t> firsts(things.size());
    for (std::uint32_t id = 0; id < things.size(); ++id) {
        firsts[id] = ids.findOrAdd(static_cast<std::size_t>(things[id] % 10), id,
            [&](std::uint32_t known) { return things[known] == things[id]; });
    }
    EXPECT_THAT(firsts, ElementsAre(0, 1, 2, 1, 0, 2));
}

} // namespace
} // namespace ks::test
