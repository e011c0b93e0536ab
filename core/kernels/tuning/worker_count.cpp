#include "core/kernels/tuning/worker_count.h"

#include "core/os/file.h"

namespace ks::kernels {

std::uint64_t workersThatFit(const runtime::Plan& plan, const runtime::DeviceInfo& device, std::size_t devicesOfMachine)
{
    // A driver with its compiler loaded.
    constexpr std::uint64_t processBytes = 256 * os::mebibyte;
    std::uint64_t bytes = 1;
    for (const runtime::BufferPlan& buffer : plan.buffers) {
        bytes += buffer.bytes();
    }
    // Each worker holds its buffers and the copies that restore them. On the host it may hold their first values and
    // the expected ones, and once more while those arrive.
    const std::uint64_t onDevice = 2 * bytes;
    const std::uint64_t onHost = processBytes + 3 * bytes + (device.sharesHostMemory ? onDevice : 0);
    // Where the driver does not tell what is free, half is left for others.
    const std::uint64_t freeOnDevice = device.freeMemory.value_or(device.globalMemory / 2);
    return std::max<std::uint64_t>(
        std::min(freeOnDevice / onDevice, device.host.freeMemory / devicesOfMachine / onHost), 1);
}

} // namespace ks::kernels
