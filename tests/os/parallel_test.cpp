#include "core/os/parallel.h"
#include "tests/support/support.h"

#include <QThreadPool>

#include <atomic>
#include <latch>

namespace ks::test {
namespace {

/// It returns only if two calls run at the same time.
void meetInPairs()
{
    std::latch both(2);
    os::parallelFor(2, {}, [&](std::size_t /*index*/) { both.arrive_and_wait(); });
}

TEST(ParallelFor, NestedLoopsReachEveryIndexOnce)
{
    std::vector<int> visits(27'000);
    os::parallelFor(30, {}, [&](std::size_t outer) {
        os::parallelFor(30, {}, [&](std::size_t middle) {
            os::parallelFor(30, {}, [&](std::size_t inner) { ++visits[outer * 900 + middle * 30 + inner]; });
        });
    });
    EXPECT_EQ(std::ranges::count(visits, 1), 27'000);
}

TEST(ParallelFor, ANestedLoopAndOneOnAFullGlobalPoolStillRunInParallel)
{
    if (QThread::idealThreadCount() < 2) {
        GTEST_SKIP() << "one core";
    }
    os::parallelFor(2, {}, [](std::size_t /*index*/) { meetInPairs(); });

    QThreadPool& global = *QThreadPool::globalInstance();
    std::latch full(global.maxThreadCount());
    for (int job = 0; job < global.maxThreadCount(); ++job) {
        global.start([&] {
            full.arrive_and_wait();
            meetInPairs();
        });
    }
    EXPECT_TRUE(global.waitForDone(60'000));
}

TEST(ParallelFor, AHelpersExceptionReachesTheCaller)
{
    if (QThread::idealThreadCount() < 2) {
        GTEST_SKIP() << "one core";
    }
    const QThread* caller = QThread::currentThread();
    std::latch both(2);
    const auto work = [&](std::size_t /*index*/) {
        both.arrive_and_wait();
        if (QThread::currentThread() != caller) {
            throw std::bad_alloc();
        }
    };
    EXPECT_THROW(os::parallelFor(2, {}, work), std::bad_alloc);
}

TEST(ParallelFor, AStopSkipsTheRest)
{
    std::stop_source stop;
    std::atomic<int> calls = 0;
    os::parallelFor(1'000'000, {stop.get_token()}, [&](std::size_t /*index*/) {
        ++calls;
        stop.request_stop();
    });
    EXPECT_GE(calls, 1);
    EXPECT_LE(calls, QThread::idealThreadCount());
}

} // namespace
} // namespace ks::test
