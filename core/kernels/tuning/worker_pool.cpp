#include "core/kernels/tuning/worker_pool.h"

#include "core/kernels/device/device_choice.h"

#include <thread>

namespace ks::kernels {
namespace {

using DevicesByHost = std::vector<std::pair<std::string, std::vector<std::uint64_t>>>;

std::uint64_t usualWorkers(const runtime::Plan& plan, const runtime::DeviceInfo& device, std::size_t devicesOfMachine)
{
    std::uint64_t bytes = 1;
    for (const runtime::BufferPlan& buffer : plan.buffers) {
        bytes += buffer.bytes();
    }
    const std::uint64_t cores = std::min(std::thread::hardware_concurrency(), 8U) / devicesOfMachine;
    // Each worker holds its own buffers, and the copies that restore them.
    return std::max<std::uint64_t>(std::min(cores, device.globalMemory / (4 * bytes)), 1);
}

Result<DevicesByHost> devicesLike(
    const TuneRequest& request, const runtime::DeviceInfo& chosen, Problems& problems, const Task& task)
{
    DevicesByHost found{{request.device.host, {chosen.index}}};
    for (const std::string& host : std::set(request.spreadHosts.begin(), request.spreadHosts.end())) {
        KS_TRY(devices, listDevices(host, task));
        const bool isChosenHost = host == request.device.host;
        if (!isChosenHost) {
            found.emplace_back(host, std::vector<std::uint64_t>());
        }
        std::vector<std::uint64_t>& alike = isChosenHost ? found.front().second : found.back().second;
        for (const runtime::DeviceInfo& device : devices) {
            if (device.isLike(chosen) && std::ranges::count(alike, device.index) == 0) {
                alike.push_back(device.index);
            }
        }
        if (alike.empty()) {
            found.pop_back();
            problems.push_back({Severity::Warning,
                Text::tr("%1 takes no part, as it has no %2 with driver %3", machineText(host), chosen.name,
                    chosen.driver)});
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
    for (const auto& [host, indices] : machines) {
        for (const std::uint64_t index : indices) {
            DeviceOptions device = request.device;
            device.host = host;
            device.device = std::to_string(index);
            // The CPU devices of one machine are the same cores, so they share a lease.
            if (chosen.type != runtime::DeviceType::Cpu || index == indices.front()) {
                ++leases;
            }
            ++devices;
            for (std::uint64_t turn = 0; turn < request.workers.value_or(usualWorkers(plan, chosen, indices.size()));
                ++turn) {
                byTurn.emplace_back(turn, PoolWorker{.device = device, .lease = leases - 1});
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
