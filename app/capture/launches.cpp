#include "app/capture/launches.h"

#include <thread>
#include <utility>

namespace ks::layer {

namespace {

constexpr std::chrono::seconds longestSnapshotWait{10};
constexpr std::chrono::microseconds snapshotPollingPause{100};

} // namespace

void Launches::noteRefused(cl_command_queue queue, cl_kernel kernel, const LaunchSizes& sizes, cl_int status)
{
    m_refusals.noteRefused(m_kernels.attemptOf(queue, kernel, sizes), status);
}

void Launches::noteAccepted(
    cl_command_queue queue, cl_kernel kernel, const LaunchSizes& sizes, cl_event own, cl_event* event)
{
    if (m_refusals.any()) {
        m_refusals.noteAccepted(m_kernels.attemptOf(queue, kernel, sizes));
    }
    if (event) {
        // The layer and the application each hold a reference.
        driver.clRetainEvent(own);
        *event = own;
    }
}

void Launches::followUnexpected(cl_command_queue queue, cl_kernel kernel, const LaunchSizes& sizes, cl_event event)
{
    const Kernels::Noted noted = m_kernels.noteLaunch(kernel, sizes);
    if (noted.arguments) {
        m_journal.add(runtime::LaunchNotSaved{noted.launch, runtime::LaunchNotSaved::Reason::Failed,
            Text::tr("it followed many that the driver refused, so its inputs were not read")});
        m_kernels.saveNextInstead(kernel);
    }
    follow(queue, noted.launch, event, nullptr);
}

std::unique_ptr<Snapshot> Launches::beginSnapshot(cl_command_queue queue, cl_kernel kernel, const Kernels::Noted& noted)
{
    auto arguments = noted.arguments->and_then([&](const std::vector<GivenArgument>& given) {
        return interpretArguments(queue, kernel, given, m_handles, m_allocations);
    });
    if (!arguments) {
        m_journal.add(runtime::LaunchNotSaved{
            noted.launch, runtime::LaunchNotSaved::Reason::Unreplayable, arguments.error().message});
        return nullptr;
    }
    return Snapshot::reserve(m_control, m_journal, noted.launch, std::move(*arguments));
}

/// Waiting puts the inputs on disk before a kernel can crash, and keeps other queues off the outputs. It is bounded, as
/// the queue may be waiting for this very thread in a way that the layer cannot see.
bool Launches::await(Snapshot& snapshot)
{
    const auto end = std::chrono::steady_clock::now() + longestSnapshotWait;
    while (!snapshot.advance()) {
        if (std::chrono::steady_clock::now() > end) {
            m_hasTimedOut = true;
        }
        if (insideCallback || m_hasTimedOut || !m_userEvents.empty()) {
            return false;
        }
        std::this_thread::sleep_for(snapshotPollingPause);
    }
    return true;
}

void Launches::awaitReadsOf(const void* base)
{
    const auto isBeingRead = [&] {
        const std::scoped_lock lock(m_mutex);
        collectLocked();
        return std::ranges::any_of(m_snapshots, [&](const auto& snapshot) { return snapshot->isReading(base); });
    };
    const auto end = std::chrono::steady_clock::now() + longestSnapshotWait;
    while (isBeingRead() && std::chrono::steady_clock::now() < end) {
        std::this_thread::sleep_for(snapshotPollingPause);
    }
}

std::vector<cl_event> Launches::readInputs(Snapshot& snapshot, cl_command_queue queue, std::span<const cl_event> waits)
{
    std::vector<cl_event> all = snapshot.read(queue, runtime::Moment::Before, waits);
    if (await(snapshot)) {
        all.clear();
    }
    all.insert(all.end(), waits.begin(), waits.end());
    return all;
}

void Launches::readOutputs(Snapshot& snapshot, cl_command_queue queue, cl_event launch)
{
    snapshot.read(queue, runtime::Moment::After, {&launch, 1});
    if (await(snapshot)) {
        return;
    }
    // On a single in-order queue, no command can run between the launch and these reads. But the host needs no
    // command to write through a pointer.
    const auto properties = ask<cl_command_queue_properties>(driver.clGetCommandQueueInfo, queue, CL_QUEUE_PROPERTIES);
    if (m_queues > 1 || snapshot.hasAllocations() || (properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0) {
        m_journal.add(runtime::LayerWarning{
            Text::tr("launch file %1 may expect the wrong output: its launch could not be waited for, "
                     "so a later command may have run before the output was read",
                runtime::paddedNumber(snapshot.number()))});
    }
}

void Launches::follow(cl_command_queue queue, std::uint64_t launch, cl_event event, std::unique_ptr<Snapshot> snapshot)
{
    if (!event) {
        m_journal.add(runtime::LaunchEnded{launch, runtime::LaunchEnded::Outcome::Refused});
    }
    if (snapshot && event) {
        readOutputs(*snapshot, queue, event);
    } else if (snapshot) {
        snapshot->discard();
    }
    const std::scoped_lock lock(m_mutex);
    if (snapshot) {
        m_snapshots.push_back(std::move(snapshot));
    }
    if (event) {
        m_pending.push_back({launch, event});
    }
    collectLocked();
}

void Launches::followTransfer(const runtime::TransferEnded& transfer, cl_event event)
{
    m_control.ledger->transferredBytes.fetch_add(transfer.bytes, std::memory_order_relaxed);
    const std::scoped_lock lock(m_mutex);
    m_pending.push_back({transfer, event});
    collectLocked();
}

bool Launches::noteIfEnded(const Pending& pending)
{
    const cl_int status = statusOf(pending.event);
    const auto* transfer = std::get_if<runtime::TransferEnded>(&pending.command);
    if (status > CL_COMPLETE && (!transfer || !m_exiting)) {
        return false;
    }
    const auto time = [&](cl_profiling_info name) {
        return ask<cl_ulong>(driver.clGetEventProfilingInfo, pending.event, name);
    };
    const cl_ulong queued = time(CL_PROFILING_COMMAND_QUEUED);
    const cl_ulong start = time(CL_PROFILING_COMMAND_START);
    const cl_ulong end = time(CL_PROFILING_COMMAND_END);
    runtime::LaunchEnded ended{.outcome = runtime::LaunchEnded::Outcome::Untimed};
    if (status == CL_COMPLETE && start > 0 && end >= start) {
        ended.outcome = runtime::LaunchEnded::Outcome::Timed;
        ended.durationNs = end - start;
        if (queued > 0 && start > queued) {
            ended.waitedNs = start - queued;
        }
    }
    if (transfer) {
        m_journal.add(runtime::TransferEnded{
            transfer->kind, transfer->bytes, transfer->startNs + ended.waitedNs, ended.durationNs});
    } else {
        ended.launch = std::get<std::uint64_t>(pending.command);
        m_journal.add(ended);
    }
    // Releasing the last event would destroy its context, which is unsafe at exit, when parts of the driver are gone.
    if (!m_exiting) {
        driver.clReleaseEvent(pending.event);
    }
    return true;
}

void Launches::collectLocked()
{
    // Releasing an event can run a callback of the application's, which may lead back here.
    if (m_collecting) {
        return;
    }
    m_collecting = true;
    // Launches mostly end in order, so it is usually enough to ask about the oldest.
    while (!m_pending.empty() && noteIfEnded(m_pending.front())) {
        m_pending.pop_front();
    }
    // One launch that never ends must not hold back those of other queues, so all are asked about whenever the list has
    // doubled. That keeps the cost for each launch constant.
    if (m_pending.size() >= m_sweepAt || m_exiting) {
        for (const Pending& pending : std::exchange(m_pending, {})) {
            if (!noteIfEnded(pending)) {
                m_pending.push_back(pending);
            }
        }
        m_sweepAt = 2 * m_pending.size() + 64;
    }
    m_snapshots.remove_if([](const auto& snapshot) { return snapshot->advance(); });
    m_collecting = false;
}

void Launches::collect()
{
    const std::scoped_lock lock(m_mutex);
    collectLocked();
}

void Launches::finish()
{
    const std::scoped_lock lock(m_mutex);
    if (!std::exchange(m_exiting, true)) {
        collectLocked();
    }
}

void Launches::resume()
{
    const std::scoped_lock lock(m_mutex);
    m_exiting = false;
    // The loader may have unloaded the driver meanwhile, so the events of launches that had not ended may be gone.
    m_pending.clear();
    m_stranded.splice(m_stranded.end(), m_snapshots);
}

} // namespace ks::layer
