#pragma once

#include "app/capture/driver.h"

#include <map>
#include <mutex>
#include <optional>

namespace ks::layer {

/// Memory that a kernel gets by pointer: shared virtual memory, or Intel's unified shared memory.
struct Allocation {
    const void* base = nullptr;
    std::uint64_t bytes = 0;
    /// The driver's call that reads it, as the host may have no access. Both kinds have the same parameters.
    clEnqueueMemcpyINTEL_fn copy = nullptr;

    std::uint64_t offsetOf(std::uintptr_t address) const { return address - reinterpret_cast<std::uintptr_t>(base); }
    /// An address below the base wraps round to a large offset.
    bool holds(std::uintptr_t address) const { return offsetOf(address) < bytes; }
};

/// Finds the live allocation that a pointer leads into, for any thread. Drivers can be asked about unified memory, but
/// not about shared virtual memory, so the hooks list that here.
class Allocations {
public:
    void addVirtual(const void* base, std::uint64_t bytes);
    void removeVirtual(const void* base);

    std::optional<Allocation> around(const void* pointer, cl_command_queue queue);

private:
    std::optional<Allocation> virtualAround(const void* pointer);

    std::mutex m_mutex;
    std::map<const void*, std::uint64_t> m_virtualBytes;
};

} // namespace ks::layer
