#include "core/runtime/opencl/host_resources.h"

#include "core/base/strings.h"

#include <sched.h>

#include <fstream>

namespace ks::runtime::opencl {
namespace {

/// What follows `start` in the first line that begins with it.
std::string lineAfter(const std::string& path, std::string_view start)
{
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with(start)) {
            return std::string(trimmed(std::string_view(line).substr(start.size())));
        }
    }
    return {};
}

std::optional<std::uint64_t> numberAfter(const std::string& path, std::string_view start)
{
    return parseNumber<std::uint64_t>(leadingDigits(lineAfter(path, start)));
}

std::uint64_t freeHostMemory()
{
    std::uint64_t free = UINT64_MAX;
    if (const auto kibibytes = numberAfter("/proc/meminfo", "MemAvailable:")) {
        free = *kibibytes * 1024;
    }
    // A limit may be set on the process's control group, or on any above it. Cached files give way, so do not count.
    for (std::string group = lineAfter("/proc/self/cgroup", "0::");; group.erase(group.rfind('/'))) {
        const std::string folder = "/sys/fs/cgroup" + group;
        if (const auto limit = numberAfter(folder + "/memory.max", "")) {
            free = std::min(free, *limit - std::min(*limit, numberAfter(folder + "/memory.stat", "anon ").value_or(0)));
        }
        if (!contains(group, "/")) {
            return free;
        }
    }
}

} // namespace

HostResources hostResources()
{
    cpu_set_t allowed{};
    ::sched_getaffinity(0, sizeof(allowed), &allowed);
    return {.cores = static_cast<std::uint64_t>(std::max(CPU_COUNT(&allowed), 1)), .freeMemory = freeHostMemory()};
}

} // namespace ks::runtime::opencl
