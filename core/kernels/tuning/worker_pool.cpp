#include "core/kernels/tuning/worker_pool.h"

#include "core/kernels/device/device_choice.h"
#include "core/kernels/device/device_model.h"
#include "core/kernels/tuning/worker_count.h"

namespace ks::kernels {
namespace {

struct PoolMachine {
    Host host;
    std::vector<runtime::DeviceInfo> devices;
};

std::uint64_t workersWanted(const TuneRequest& request, const PoolMachine& machine)
{
    constexpr std::uint64_t mostCoresUsed = 8;
    if (request.workers) {
        return *request.workers;
    }
    // A second worker would wait in the scheduler's queue, perhaps for the first.
    if (machine.host.isScheduled()) {
        return 1;
    }
    const std::uint64_t cores = std::min(machine.devices.front().host.cores, mostCoresUsed);
    return std::max<std::uint64_t>(cores / machine.devices.size(), 1);
}

Result<std::vector<PoolMachine>> devicesLike(
    const TuneRequest& request, const runtime::DeviceInfo& chosen, Problems& problems, const Task& task)
{
    std::vector<PoolMachine> found{{request.device.host, {chosen}}};
    std::set<std::string> asked;
    for (const Host& host : request.spreadHosts) {
        if (!asked.insert(host.name).second) {
            continue;
        }
        KS_TRY(devices, listDevices(host, task));
        const bool isChosenHost = host.name == request.device.host.name;
        std::erase_if(devices, [&](const runtime::DeviceInfo& device) {
            return !device.model().matches(chosen.model()) || (isChosenHost && device.index == chosen.index);
        });
        if (isChosenHost) {
            std::ranges::move(devices, std::back_inserter(found.front().devices));
        } else if (devices.empty()) {
            problems.push_back({Severity::Warning,
                Text::tr("%1 takes no part, as it has no %2", machineText(host), modelText(chosen.model()))});
        } else {
            found.push_back({host, std::move(devices)});
        }
    }
    return found;
}

} // namespace

Result<std::vector<PoolWorker>> planWorkerPool(const TuneRequest& request, const runtime::DeviceInfo& chosen,
    const runtime::Plan& plan, Problems& problems, const Task& task)
{
    KS_TRY(machines, devicesLike(request, chosen, problems, task));
    std::vector<std::pair<std::uint64_t, PoolWorker>> byTurn;
    std::size_t leases = 0;
    std::size_t devices = 0;
    for (const PoolMachine& machine : machines) {
        const std::uint64_t wanted = workersWanted(request, machine);
        for (const runtime::DeviceInfo& device : machine.devices) {
            DeviceOptions options = request.device;
            options.host = machine.host;
            options.device = std::to_string(device.index);
            // The CPU devices of one machine are the same cores, so they share a lease.
            if (chosen.type != runtime::DeviceType::Cpu || device.index == machine.devices.front().index) {
                ++leases;
            }
            ++devices;
            const std::uint64_t workers = std::min(wanted, workersThatFit(plan, device, machine.devices.size()));
            if (workers < wanted) {
                problems.push_back({Severity::Note,
                    Text::tr("free memory on %1 allows %2 of %3 workers", machineText(machine.host), workers, wanted)});
            }
            for (std::uint64_t turn = 0; turn < workers; ++turn) {
                byTurn.emplace_back(turn, PoolWorker{.device = options, .lease = leases - 1});
            }
        }
    }
    if (!request.spreadHosts.empty()) {
        problems.push_back({Severity::Note, Text::tr("devices that share this tuning: %1", devices)});
    }
    // A short search uses only the first few, which should be on different devices.
    std::ranges::stable_sort(byTurn, {}, &decltype(byTurn)::value_type::first);
    std::vector<PoolWorker> pool;
    std::ranges::transform(byTurn, std::back_inserter(pool), &decltype(byTurn)::value_type::second);
    return pool;
}

} // namespace ks::kernels
