// Under torch_npu a call crosses two threads on its way to the device:
//
//     calling thread   aclnnXGetWorkspaceSize (phase 1, only if the cache does not serve it), then Enqueue
//                                                                                                    | correlation id
//     queue's thread   Dequeue [ aclnnX (phase 2) or aclopCompileAndExecute [ opCompile, launch, launch ] ]
//                                                                                           | connection id
//     device                                                                              kernel
//
// Brackets mean that an event lies within another on one thread. The queue may run many calls behind, so only the ids
// are followed, never the order across threads. With TASK_QUEUE_ENABLE=2, phase 1 lies within the Dequeue.

#include "core/profiles/ascend/call_links.h"

#include <algorithm>
#include <map>
#include <set>
#include <tsl/robin_map.h>

namespace ks::profiles {

namespace {

/// The step that holds the time. They are in order.
std::optional<std::int32_t> stepAt(const std::vector<Step>& steps, Nanoseconds time)
{
    const auto next = std::ranges::upper_bound(steps, time, {}, &Step::start);
    return next != steps.begin() && time <= std::prev(next)->end ? std::optional(std::prev(next)->id) : std::nullopt;
}

class CallLinker {
public:
    explicit CallLinker(ProfiledProcess& process)
        : m_process(process)
        , m_events(process.events)
    {
        for (NameId name = 0; name < process.names.size(); ++name) {
            m_roles.push_back(roleOfCall(process.names[name]));
        }
    }

    void link(std::vector<DeviceTask> tasks)
    {
        for (std::uint32_t index = 0; index < m_events.size(); ++index) {
            take(index);
        }
        for (auto& [id, thread] : m_threads) {
            m_unqueued.insert(m_unqueued.end(), thread.preparing.begin(), thread.preparing.end());
        }
        for (const auto& [phaseOne, correlation] : m_queued) {
            const auto call = m_dequeuedCalls.find(correlation);
            if (call == m_dequeuedCalls.end() || !claim(call->second, phaseOne)) {
                m_process.strayPreparations.push_back(phaseOne);
            }
        }
        linkByName();
        std::ranges::sort(m_process.strayPreparations);
        linkKernels(std::move(tasks));
        listKernelsByCall();
    }

private:
    struct Thread {
        /// The operator calls that have not ended, the innermost last.
        std::vector<std::uint32_t> open;
        const HostEvent* dequeue = nullptr;
        /// Each phase 1 that waits for this thread's next Enqueue.
        std::vector<std::uint32_t> preparing;
    };
    struct Launch {
        std::uint32_t call = noIndex;
        Nanoseconds start = 0;
    };

    bool claim(std::uint32_t call, std::uint32_t preparation)
    {
        std::uint32_t& held = m_process.calls[call].preparation;
        const bool isFree = held == noIndex;
        if (isFree) {
            held = preparation;
        }
        return isFree;
    }

    void take(std::uint32_t index)
    {
        const HostEvent& event = m_events[index];
        Thread& thread = m_threads[event.thread];
        while (!thread.open.empty() && m_events[m_process.calls[thread.open.back()].event].end() < event.start) {
            thread.open.pop_back();
        }
        if (thread.dequeue && thread.dequeue->end() < event.start) {
            thread.dequeue = nullptr;
        }
        if (event.kind == HostEvent::Kind::Dequeue) {
            thread.dequeue = &event;
        } else if (event.kind == HostEvent::Kind::Enqueue) {
            takeEnqueue(thread, event);
        } else {
            takeCannCall(thread, index);
        }
    }

    /// Only the last phase 1 before an Enqueue can be its call's.
    void takeEnqueue(Thread& thread, const HostEvent& event)
    {
        if (thread.preparing.empty()) {
            return;
        }
        m_queued.emplace_back(thread.preparing.back(), event.id);
        m_unqueued.insert(m_unqueued.end(), thread.preparing.begin(), thread.preparing.end() - 1);
        thread.preparing.clear();
    }

    void takeCannCall(Thread& thread, std::uint32_t index)
    {
        const HostEvent& event = m_events[index];
        const CallRole role = m_roles[event.name];
        const std::uint32_t around = thread.open.empty() ? noIndex : thread.open.back();
        const auto call = static_cast<std::uint32_t>(m_process.calls.size());
        switch (role) {
        case CallRole::PhaseOne:
            if (thread.dequeue) {
                m_queued.emplace_back(index, thread.dequeue->id);
            } else {
                thread.preparing.push_back(index);
            }
            break;
        case CallRole::PhaseTwo:
        case CallRole::Aclop:
            m_process.calls.push_back({.event = index, .isAclnn = role == CallRole::PhaseTwo});
            thread.open.push_back(call);
            if (thread.dequeue && role == CallRole::PhaseTwo) {
                m_dequeuedCalls.emplace(thread.dequeue->id, call);
            }
            break;
        case CallRole::OpCompile:
            if (around == noIndex || m_process.calls[around].isAclnn || !claim(around, index)) {
                m_process.strayPreparations.push_back(index);
            }
            break;
        case CallRole::Launch: m_launches[event.id] = {around, event.start}; break;
        case CallRole::Other: break;
        }
    }

    /// With no queue to follow, a phase 1 takes the first free phase 2 of its API that starts after it ends.
    void linkByName()
    {
        using StartAndCall = std::pair<Nanoseconds, std::uint32_t>;
        std::map<std::string_view, std::set<StartAndCall>> free;
        for (std::uint32_t call = 0; call < m_process.calls.size() && !m_unqueued.empty(); ++call) {
            if (const OperatorCall& each = m_process.calls[call]; each.isAclnn && each.preparation == noIndex) {
                free[m_process.names[m_events[each.event].name]].emplace(m_events[each.event].start, call);
            }
        }
        std::ranges::sort(m_unqueued);
        for (const std::uint32_t phaseOne : m_unqueued) {
            std::set<StartAndCall>* from = nullptr;
            std::set<StartAndCall>::iterator first;
            for (const std::string& name : phaseTwoNames(m_process.names[m_events[phaseOne].name])) {
                const auto calls = free.find(name);
                if (calls == free.end()) {
                    continue;
                }
                const auto next = calls->second.lower_bound({m_events[phaseOne].end(), 0});
                if (next != calls->second.end() && (!from || *next < *first)) {
                    from = &calls->second;
                    first = next;
                }
            }
            if (from) {
                claim(first->second, phaseOne);
                from->erase(first);
            } else {
                m_process.strayPreparations.push_back(phaseOne);
            }
        }
    }

    /// A kernel is the task with its name and start. The files round differently, so the nearest start is taken.
    const Launch* launchOf(const Kernel& kernel, const std::vector<DeviceTask>& tasks) const
    {
        constexpr Nanoseconds rounding = 1000;
        const DeviceTask* nearest = nullptr;
        const auto keyOf = [](const DeviceTask& task) { return std::pair(task.name, task.start); };
        const auto next = std::ranges::lower_bound(tasks, std::pair(kernel.name, kernel.start), {}, keyOf);
        for (const auto task : {next, next == tasks.begin() ? next : next - 1}) {
            if (task != tasks.end() && task->name == kernel.name
                && std::abs(task->start - kernel.start)
                    < (nearest ? std::abs(nearest->start - kernel.start) : rounding)) {
                nearest = &*task;
            }
        }
        const auto launch = nearest ? m_launches.find(nearest->connection) : m_launches.end();
        return launch != m_launches.end() ? &launch->second : nullptr;
    }

    void linkKernels(std::vector<DeviceTask> tasks)
    {
        std::ranges::sort(tasks, {}, [](const DeviceTask& task) { return std::pair(task.name, task.start); });
        const bool tableHasSteps =
            std::ranges::any_of(m_process.kernels, [](const Kernel& each) { return each.step.has_value(); });
        for (Kernel& kernel : m_process.kernels) {
            // The launches of a graph's kernels date from when its model was loaded.
            const Launch* launch =
                kernel.path != KernelPath::Graph && m_process.hasStarts ? launchOf(kernel, tasks) : nullptr;
            if (!tableHasSteps && m_process.hasStarts) {
                kernel.step = launch ? stepAt(m_process.steps, launch->start) : std::nullopt;
                if (!kernel.step) {
                    kernel.step = stepAt(m_process.steps, kernel.start);
                }
            }
            if (!launch) {
                continue;
            }
            kernel.call = launch->call;
            if (kernel.isCommunication()) {
                continue;
            }
            if (launch->call != noIndex) {
                kernel.path = m_process.calls[launch->call].isAclnn ? KernelPath::Aclnn : KernelPath::Aclop;
            } else if (!m_process.names[kernel.name].starts_with("aclnn")) {
                kernel.path = KernelPath::Direct;
            }
        }
    }

    void listKernelsByCall()
    {
        const std::vector<Kernel>& kernels = m_process.kernels;
        for (std::uint32_t index = 0; index < kernels.size(); ++index) {
            if (kernels[index].call != noIndex) {
                m_process.launched.push_back(index);
            }
        }
        std::ranges::stable_sort(m_process.launched, {},
            [&](std::uint32_t index) { return std::pair(kernels[index].call, kernels[index].start); });
        for (std::uint32_t place = 0; place < m_process.launched.size(); ++place) {
            const Kernel& kernel = kernels[m_process.launched[place]];
            OperatorCall& call = m_process.calls[kernel.call];
            if (call.kernelCount++ == 0) {
                call.firstKernel = place;
                call.step = kernel.step;
            }
        }
        for (OperatorCall& call : m_process.calls) {
            if (!call.step) {
                call.step = stepAt(m_process.steps, m_events[call.event].start);
            }
        }
    }

    ProfiledProcess& m_process;
    const std::vector<HostEvent>& m_events;
    /// By name.
    std::vector<CallRole> m_roles;
    std::map<std::uint32_t, Thread> m_threads;
    /// By connection id.
    tsl::robin_pg_map<std::int64_t, Launch> m_launches;
    /// The phase 2 within each Dequeue, by correlation id.
    tsl::robin_pg_map<std::int64_t, std::uint32_t> m_dequeuedCalls;
    /// Each phase 1 with the correlation id of its task, and those that have none.
    std::vector<std::pair<std::uint32_t, std::int64_t>> m_queued;
    std::vector<std::uint32_t> m_unqueued;
};

/// For the kernels that no launch accounts for.
void choosePathsByName(ProfiledProcess& process)
{
    std::set<std::string_view> apis;
    bool callsAclop = false;
    for (const ApiTotal& api : process.apiTotals) {
        apis.insert(api.name);
        callsAclop = callsAclop || roleOfCall(api.name) == CallRole::Aclop;
    }
    for (Kernel& kernel : process.kernels) {
        if (kernel.path != KernelPath::Unknown) {
            continue;
        }
        const std::string& name = process.names[kernel.name];
        if (name.starts_with("aclnn") || apis.contains("aclnn" + name) || apis.contains("aclnnInner" + name)) {
            kernel.path = KernelPath::Aclnn;
        } else if (process.hostCalls == HostCalls::Totals) {
            kernel.path = callsAclop ? KernelPath::Aclop : KernelPath::Direct;
        }
    }
}

} // namespace

void linkCalls(ProfiledProcess& process, std::vector<DeviceTask> tasks)
{
    // Of two that start together, the longer holds the other.
    std::ranges::stable_sort(
        process.events, {}, [](const HostEvent& each) { return std::pair(each.start, -each.duration); });
    std::ranges::sort(process.steps, {}, &Step::start);
    CallLinker(process).link(std::move(tasks));
    choosePathsByName(process);
}

} // namespace ks::profiles
