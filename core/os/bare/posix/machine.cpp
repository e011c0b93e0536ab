#include "core/os/bare/machine.h"
#include "core/base/strings.h"

#include <pwd.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <fstream>

namespace ks::os {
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

} // namespace

MachineNames machineNames()
{
    std::map<std::string, std::string> variables = ownEnvironment();
    const passwd* user = ::getpwuid(::geteuid());
    MachineNames names{.user = user ? user->pw_name : variables["USER"], .home = variables["HOME"]};
    if (utsname system{}; ::uname(&system) == 0) {
        names.system = std::string(system.sysname) + " " + system.release + " " + system.machine;
        names.host = system.nodename;
    }
    return names;
}

std::uint64_t usableCores()
{
    cpu_set_t allowed{};
    ::sched_getaffinity(0, sizeof(allowed), &allowed);
    return static_cast<std::uint64_t>(std::max(CPU_COUNT(&allowed), 1));
}

std::uint64_t freeMemory()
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

bool hasAddressSpace(std::size_t bytes)
{
    void* probe = ::mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (probe == MAP_FAILED) {
        return false;
    }
    ::munmap(probe, bytes);
    return true;
}

std::map<std::string, std::string> ownEnvironment()
{
    std::map<std::string, std::string> variables;
    for (char* const* each = environ; *each; ++each) {
        const std::string_view setting = *each;
        variables.emplace(setting.substr(0, setting.find('=')), after(setting, "=").value_or(""));
    }
    return variables;
}

} // namespace ks::os
