#pragma once

#include "app/capture/kernels.h"
#include "app/capture/snapshot.h"

#include <deque>
#include <functional>
#include <list>

namespace ks::layer {

/// Set while the driver's thread runs a callback of the application's, where waiting could hang.
inline thread_local bool insideCallback = false;

/// Passes launches to the driver with snapshots around them, and collects their times once they have ended.
/// Events are polled, since a callback may come after the program has gone.
class Launches {
public:
    Launches(const Control& control, JournalWriter& journal, Kernels& kernels)
        : m_control(control)
        , m_journal(journal)
        , m_kernels(kernels)
    {
    }

    /// The application's memory objects and samplers, by which arguments are recognised if the driver cannot tell.
    LiveHandles<HandleKind>& handles() { return m_handles; }
    /// The user events that the application has not set yet. While there is one, waiting for a queue could hang.
    LiveHandles<bool>& userEvents() { return m_userEvents; }

    void countQueue() { ++m_queues; }

    /// `enqueue(waits, &event)` is the application's call.
    template <class Enqueue>
    cl_int launch(cl_command_queue queue, cl_kernel kernel, const LaunchSizes& sizes, std::span<const cl_event> waits,
        cl_event* event, Enqueue enqueue)
    {
        const Kernels::Noted noted = m_kernels.noteLaunch(kernel, sizes);
        std::unique_ptr<Snapshot> snapshot;
        if (noted.arguments) {
            snapshot = beginSnapshot(kernel, noted);
        }
        std::vector<cl_event> waitsWithReads;
        if (snapshot) {
            waitsWithReads = readInputs(*snapshot, queue, waits);
            waits = waitsWithReads;
        }
        cl_event own = nullptr;
        const cl_int status = enqueue(waits, &own);
        if (status != CL_SUCCESS) {
            m_kernels.takeBack(kernel, noted);
            own = nullptr;
        } else if (event) {
            // The layer and the application each hold a reference.
            driver.clRetainEvent(own);
            *event = own;
        }
        follow(queue, noted.launch, own, std::move(snapshot));
        return status;
    }

    /// Writes down what has ended, without waiting.
    void collect();
    /// Collects for the last time, at the program's exit.
    void finish();

private:
    struct Pending {
        std::uint64_t launch = 0;
        cl_event event = nullptr;
    };

    std::unique_ptr<Snapshot> beginSnapshot(cl_kernel kernel, const Kernels::Noted& noted);
    /// Returns what the launch must wait for.
    std::vector<cl_event> readInputs(Snapshot& snapshot, cl_command_queue queue, std::span<const cl_event> waits);
    void readOutputs(Snapshot& snapshot, cl_command_queue queue, cl_event launch);
    /// Keeps the launch and its snapshot until they have ended. `event` is null if the driver has refused the launch.
    void follow(cl_command_queue queue, std::uint64_t launch, cl_event event, std::unique_ptr<Snapshot> snapshot);
    /// False if the snapshot is still under way, because waiting was unsafe or took too long.
    bool await(Snapshot& snapshot);
    bool noteIfEnded(const Pending& pending);
    void collectLocked();

    const Control& m_control;
    JournalWriter& m_journal;
    Kernels& m_kernels;
    LiveHandles<HandleKind> m_handles;
    LiveHandles<bool> m_userEvents;
    std::atomic<bool> m_hasTimedOut = false;
    std::atomic<std::size_t> m_queues = 0;

    /// Recursive, as releasing an event can run a callback that calls OpenCL.
    std::recursive_mutex m_mutex;
    bool m_collecting = false;
    bool m_exiting = false;
    std::deque<Pending> m_pending;
    std::size_t m_sweepAt = 64;
    std::list<std::unique_ptr<Snapshot>> m_snapshots;
};

} // namespace ks::layer
