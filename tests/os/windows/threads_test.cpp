#include <gtest/gtest.h>

#include <array>
#include <thread>

namespace ks::test {
namespace {

/// It guards packaging/windows/recipes/qt6-base/thread_local_order.h. Qt has such objects, as for regular expressions.
TEST(WindowsThreads, AThreadLocalObjectIsWholeInItsDestructor)
{
    using Marks = std::array<int, 4>;
    static Marks seen;
    struct Witness {
        Marks marks{1, 2, 3, 4};
        ~Witness() { seen = marks; }
    };
    for (int round = 0; round < 100; ++round) {
        seen = {};
        std::thread([] {
            thread_local Witness witness;
            witness.marks.back() = 5;
        }).join();
        ASSERT_EQ(seen, (Marks{1, 2, 3, 5}));
    }
}

} // namespace
} // namespace ks::test
