#include "core/caches/importers/text_memo.h"

#include <gmock/gmock.h>

namespace ks {
namespace {

TEST(TextMemo, ForgetsOnlyTextsThatOutnumberTheirDescriptors)
{
    constexpr std::size_t count = caches::TextMemo<std::size_t>::spareTexts + 100;
    const auto line = [](std::size_t index) { return std::string(200, ' ') + std::to_string(index); };
    caches::TextMemo<std::size_t> memo;
    for (std::size_t index = 0; index < count; ++index) {
        memo.add(line(index), index);
    }
    memo.trim(count);
    EXPECT_THAT(memo.find(line(7)), testing::Pointee(7));
    EXPECT_THAT(memo.find(line(count - 1)), testing::Pointee(count - 1));
    EXPECT_EQ(memo.find(line(count)), nullptr);
    memo.trim(1);
    EXPECT_EQ(memo.find(line(7)), nullptr);
}

} // namespace
} // namespace ks
