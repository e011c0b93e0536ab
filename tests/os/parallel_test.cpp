#include "core/base/barrier.h"
#include "core/os/parallel.h"
#include "tests/support/support.h"

#include <QThreadPool>

#include <atomic>
#include <thread>

namespace ks::test {
namespace {

/// It returns only if two calls run at the same time.
void meetInPairs()
{
    Barrier both(2);
    os::parallelFor(2, {}, [&](std::size_t /*index*/) { both.arriveAndWait(); });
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
    Barrier full(static_cast<std::size_t>(global.maxThreadCount()));
    for (int job = 0; job < global.maxThreadCount(); ++job) {
        global.start([&] {
            full.arriveAndWait();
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
    Barrier both(2);
    const auto work = [&](std::size_t /*index*/) {
        both.arriveAndWait();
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

TEST(Barrier, OpensOnceInEachRoundAlsoAfterAThreadHasLeft)
{
    int rounds = 0;
    Barrier barrier(2, [&] { ++rounds; });
    const std::jthread other([&] {
        for (int round = 0; round < 500; ++round) {
            barrier.arriveAndWait();
        }
        barrier.arriveAndDrop();
    });
    for (int round = 1; round <= 1000; ++round) {
        barrier.arriveAndWait();
        EXPECT_EQ(rounds, round);
    }
}

} // namespace
} // namespace ks::test
