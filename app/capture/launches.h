#pragma once

#include "app/capture/refusals.h"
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
        , m_refusals(journal)
    {
    }

    /// The application's memory objects and samplers. No other handle is passed to the driver.
    LiveHandles<HandleKind>& handles() { return m_handles; }
    Allocations& allocations() { return m_allocations; }
    /// The user events that the application has not set yet. While there is one, waiting for a queue could hang.
    LiveHandles<bool>& userEvents() { return m_userEvents; }

    void countQueue() { ++m_queues; }

    /// `enqueue(waits, &event)` is the application's call.
    template <class Enqueue>
    cl_int launch(cl_command_queue queue, cl_kernel kernel, const LaunchSizes& sizes, std::span<const cl_event> waits,
        cl_event* event, Enqueue enqueue)
    {
        if (m_refusals.any() && m_refusals.expects(m_kernels.attemptOf(queue, kernel, sizes))) {
            cl_event own = nullptr;
            const cl_int status = enqueue(waits, &own);
            if (status == CL_SUCCESS) {
                noteAccepted(queue, kernel, sizes, own, event);
                followUnexpected(queue, kernel, sizes, own);
            } else {
                noteRefused(queue, kernel, sizes, status);
            }
            return status;
        }
        const Kernels::Noted noted = m_kernels.noteLaunch(kernel, sizes);
        std::unique_ptr<Snapshot> snapshot;
        if (noted.arguments) {
            snapshot = beginSnapshot(queue, kernel, noted);
        }
        std::vector<cl_event> waitsWithReads;
        if (snapshot) {
            waitsWithReads = readInputs(*snapshot, queue, waits);
            waits = waitsWithReads;
        }
        cl_event own = nullptr;
        const cl_int status = enqueue(waits, &own);
        if (status == CL_SUCCESS) {
            noteAccepted(queue, kernel, sizes, own, event);
        } else {
            m_kernels.takeBack(kernel, noted);
            noteRefused(queue, kernel, sizes, status);
            own = nullptr;
        }
        follow(queue, noted.launch, own, std::move(snapshot));
        return status;
    }

    void noteRefused(cl_command_queue queue, cl_kernel kernel, const LaunchSizes& sizes, cl_int status);
    /// Keeps a transfer of the application's until it has ended, and then releases the event.
    void followTransfer(const runtime::TransferEnded& transfer, cl_event event);
    /// The application is about to free this allocation, and knows nothing of a snapshot that may still be reading it.
    void awaitReadsOf(const void* base);

    /// Writes down what has ended, without waiting.
    void collect();
    /// Collects for the last time, at the program's exit or when the loader ends the layer.
    void finish();
    /// The loader has started the layer again.
    void resume();

private:
    struct Pending {
        /// A launch's position in the journal, or a transfer with the time of its call.
        std::variant<std::uint64_t, runtime::TransferEnded> command;
        cl_event event = nullptr;
    };

    /// Gives the application the launch's event, if it has asked for it.
    void noteAccepted(
        cl_command_queue queue, cl_kernel kernel, const LaunchSizes& sizes, cl_event own, cl_event* event);
    /// Records a launch that was expected to be refused, and is already queued.
    void followUnexpected(cl_command_queue queue, cl_kernel kernel, const LaunchSizes& sizes, cl_event event);
    std::unique_ptr<Snapshot> beginSnapshot(cl_command_queue queue, cl_kernel kernel, const Kernels::Noted& noted);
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
    Refusals m_refusals;
    LiveHandles<HandleKind> m_handles;
    Allocations m_allocations;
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
    /// Left from before a restart. They are only kept, as a driver may still write into them.
    std::list<std::unique_ptr<Snapshot>> m_stranded;
};

} // namespace ks::layer
