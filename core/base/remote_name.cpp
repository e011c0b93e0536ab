#include "core/base/remote_name.h"

#include "core/base/strings.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>

namespace ks {
namespace {

struct AdmittedHosts {
    std::mutex mutex;
    std::set<std::string, std::less<>> names;
    /// Most runs name no host, and then take no lock for each of their paths.
    std::atomic<bool> any = false;
};

AdmittedHosts& admittedHosts()
{
    // Never destroyed, as threads may still join paths while the program ends.
    static auto* const hosts = new AdmittedHosts;
    return *hosts;
}

bool isPlainHost(std::string_view host)
{
    const auto isAllowed = [](char each) { return isNameCharacter(each) || contains(".-@", {&each, 1}); };
    const std::string_view machine = host.substr(host.rfind('@') + 1);
    return host.size() > 1 && isNameCharacter(host.front()) && !machine.empty() && isNameCharacter(machine.front())
        && std::ranges::all_of(host, isAllowed);
}

} // namespace

std::optional<RemoteName> parseRemoteName(std::string_view text)
{
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view host = text.substr(0, colon);
    const std::string_view path = text.substr(colon + 1);
    const bool isFunction = host.ends_with(".py") && std::ranges::all_of(path, isNameCharacter);
    if (!isPlainHost(host) || isFunction || path.starts_with("//") || path.starts_with(' ') || path.starts_with(':')) {
        return std::nullopt;
    }
    return RemoteName{std::string(host), std::string(path)};
}

void admitHost(const std::string& host)
{
    AdmittedHosts& hosts = admittedHosts();
    const std::scoped_lock lock(hosts.mutex);
    hosts.names.insert(host);
    hosts.any = true;
}

std::string_view admittedHostOf(std::string_view path)
{
    AdmittedHosts& hosts = admittedHosts();
    if (!hosts.any) {
        return {};
    }
    const std::size_t slash = path.find('/');
    if (slash == std::string_view::npos || slash == 0 || path[slash - 1] != ':') {
        return {};
    }
    const std::string_view host = path.substr(0, slash - 1);
    const std::scoped_lock lock(hosts.mutex);
    return hosts.names.contains(host) ? host : std::string_view();
}

} // namespace ks
