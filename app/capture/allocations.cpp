#include "app/capture/allocations.h"

namespace ks::layer {
namespace {

std::optional<Allocation> unifiedAround(const void* pointer, cl_command_queue queue)
{
    auto* platform = ask<cl_platform_id>(driver.clGetDeviceInfo, deviceOfQueue(queue), CL_DEVICE_PLATFORM);
    if (!platform) {
        return std::nullopt;
    }
    const auto describe = reinterpret_cast<clGetMemAllocInfoINTEL_fn>(
        driver.clGetExtensionFunctionAddressForPlatform(platform, "clGetMemAllocInfoINTEL"));
    const auto copy = reinterpret_cast<clEnqueueMemcpyINTEL_fn>(
        driver.clGetExtensionFunctionAddressForPlatform(platform, "clEnqueueMemcpyINTEL"));
    if (!describe || !copy) {
        return std::nullopt;
    }
    auto* context = ask<cl_context>(driver.clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT);
    // For a pointer that is not the driver's, or has been freed, both answers are 0.
    const Allocation found{.base = ask<void*>(describe, context, pointer, CL_MEM_ALLOC_BASE_PTR_INTEL),
        .bytes = ask<std::size_t>(describe, context, pointer, CL_MEM_ALLOC_SIZE_INTEL),
        .copy = copy};
    if (!found.holds(reinterpret_cast<std::uintptr_t>(pointer))) {
        return std::nullopt;
    }
    return found;
}

} // namespace

void Allocations::addVirtual(const void* base, std::uint64_t bytes)
{
    const std::scoped_lock lock(m_mutex);
    m_virtualBytes[base] = bytes;
}

void Allocations::removeVirtual(const void* base)
{
    const std::scoped_lock lock(m_mutex);
    m_virtualBytes.erase(base);
}

std::optional<Allocation> Allocations::virtualAround(const void* pointer)
{
    const std::scoped_lock lock(m_mutex);
    const auto next = m_virtualBytes.upper_bound(pointer);
    if (next == m_virtualBytes.begin()) {
        return std::nullopt;
    }
    const auto [base, bytes] = *std::prev(next);
    const Allocation found{.base = base, .bytes = bytes, .copy = driver.clEnqueueSVMMemcpy};
    if (!found.holds(reinterpret_cast<std::uintptr_t>(pointer))) {
        return std::nullopt;
    }
    return found;
}

std::optional<Allocation> Allocations::around(const void* pointer, cl_command_queue queue)
{
    // Drivers take either kind of pointer through either call, so the call that set it does not tell its kind.
    if (const auto found = virtualAround(pointer)) {
        return found;
    }
    return unifiedAround(pointer, queue);
}

} // namespace ks::layer
