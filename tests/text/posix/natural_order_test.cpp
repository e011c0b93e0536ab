#include "core/text/natural_order.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstring>

namespace ks::test {
namespace {

TEST(NaturalOrder, IsThatOfGlibc)
{
    const auto piece =
        rc::gen::resize(4, rc::gen::container<std::string>(rc::gen::element('0', '0', '1', '9', 'a', '.', '\xE6')));
    EXPECT_TRUE(rc::check([&] {
        const std::string start = *piece;
        for (int pair = 0; pair < 20; ++pair) {
            const std::string first = start + *piece;
            const std::string second = start + *piece;
            RC_ASSERT(text::naturallyBefore(first, second) == (::strverscmp(first.c_str(), second.c_str()) < 0));
        }
    }));
}

} // namespace
} // namespace ks::test
