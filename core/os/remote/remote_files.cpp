#include "core/os/remote/remote_files.h"

#include "core/base/remote_name.h"
#include "core/os/remote/fetch_scope.h"
#include "core/os/remote/remote_access.h"

#include <algorithm>
#include <set>

namespace ks::os {
namespace {

struct RemoteHost {
    explicit RemoteHost(std::string name)
        : link(std::move(name))
    {
    }

    RemoteLink link;
    RemoteTree tree{link};
    RemoteCopies copies{link, tree};
};

using HostsByName = std::map<std::string, std::shared_ptr<RemoteHost>, std::less<>>;

struct RemoteHosts {
    std::mutex mutex;
    HostsByName byName;
};

RemoteHosts& remoteHosts()
{
    // Never destroyed, as ending ssh writes to the log, which may have gone by then. ssh leaves when its input ends.
    static auto* const hosts = new RemoteHosts;
    return *hosts;
}

std::shared_ptr<RemoteHost> remoteHostNamed(std::string_view name)
{
    RemoteHosts& hosts = remoteHosts();
    const std::scoped_lock lock(hosts.mutex);
    std::shared_ptr<RemoteHost>& host = hosts.byName[std::string(name)];
    if (!host) {
        host = std::make_shared<RemoteHost>(std::string(name));
    }
    return host;
}

/// Asks the path's host about the plain form of its own name for it.
template <class Ask>
auto askHost(const Path& path, const Ask& ask)
{
    const auto host = remoteHostNamed(path.host());
    auto answer = host->tree.plain(std::string_view(path.utf8()).substr(path.host().size() + 1))
                      .and_then([&](const std::string& plain) { return ask(*host, plain); });
    if (!answer && FetchScope::current()) {
        throw LinkFailure(answer.error());
    }
    return answer;
}

/// The tree forgets only once the host has answered, so that a lost link leaves what was fetched readable.
Result<RemoteSystem> lookAgainAtHost(RemoteHost& host)
{
    RemoteSystem found;
    KS_CHECK(host.link.inTurn([&](RemoteShell& shell, const RemoteSystem& system, const Task& task) -> Result<> {
        found = system;
        return shell.run(":", mebibyte, task).map([](const std::string&) {});
    }));
    host.tree.forget();
    host.copies.forgetRefusals();
    return found;
}

} // namespace

std::optional<std::string> hostNamedBy(const Path& typed)
{
    auto name = parseRemoteName(typed.utf8());
    if (!name || isNameTaken(typed.utf8().substr(0, typed.utf8().find('/')))) {
        return std::nullopt;
    }
    return std::move(name->host);
}

Result<Path> reachRemote(const Path& typed, const Task& task)
{
    const auto name = hostNamedBy(typed);
    if (!name) {
        // A local folder may be called like a host that another name has admitted.
        return typed.host().empty() ? typed : Path("./" + typed.utf8());
    }
    admitHost(*name);
    const FetchScope scope(task);
    const auto host = remoteHostNamed(*name);
    auto system = lookAgainAtHost(*host);
    if (!system && system.error().kind == ErrorKind::Input && typed.host().empty()) {
        // It may be a local name with a colon, mistyped.
        return badInput(Text::tr("is no file on this machine, and %1", system.error().message), {typed});
    }
    KS_CHECK(system);
    std::string path = typed.utf8().substr(name->size() + 1);
    if (path == "~" || path.starts_with("~/")) {
        path = system->home + path.substr(1);
    } else if (!path.starts_with('/')) {
        path = system->loginFolder + "/" + path;
    }
    KS_TRY(plain, host->tree.plain(path));
    return Path(*name + ":" + plain);
}

Result<> lookAgainAt(const std::vector<Path>& paths, const Task& task)
{
    const FetchScope scope(task);
    std::set<std::string_view> names;
    for (const Path& path : paths) {
        if (!path.host().empty() && names.insert(path.host()).second) {
            KS_CHECK(lookAgainAtHost(*remoteHostNamed(path.host())));
        }
    }
    return {};
}

void expectWalk(const Path& folder)
{
    if (!localPath(folder).host().empty()) {
        static_cast<void>(
            askHost(folder, [](RemoteHost& host, const std::string& path) { return host.tree.walk(path); }));
    }
}

Result<Path> readablePath(const Path& path, std::uint64_t bytes)
{
    if (path.host().empty()) {
        return path;
    }
    return remoteCopy(path, bytes).map(&RemoteCopy::local);
}

std::shared_ptr<const void> releaseHostsExcept(const std::vector<Path>& used)
{
    auto released = std::make_shared<HostsByName>();
    RemoteHosts& hosts = remoteHosts();
    const std::scoped_lock lock(hosts.mutex);
    released->swap(hosts.byName);
    for (const Path& path : used) {
        if (const auto host = released->find(path.host()); host != released->end()) {
            hosts.byName.insert(released->extract(host));
        }
    }
    return released;
}

RemoteEntry remoteEntry(const Path& path)
{
    return askHost(path, [](RemoteHost& host, const std::string& plain) {
        return host.tree.entry(plain);
    }).value_or(RemoteEntry());
}

Path resolvedRemotePath(const Path& path)
{
    const auto real =
        askHost(path, [](RemoteHost& host, const std::string& plain) { return host.tree.resolved(plain); });
    return real ? Path(std::string(path.host()) + ":" + *real) : path.normalised();
}

Result<FolderListing> listRemoteFolder(const Path& folder)
{
    KS_TRY(found, askHost(folder, [](RemoteHost& host, const std::string& plain) { return host.tree.folder(plain); }));
    if (found.error != 0) {
        return unreadableFor(found.error, folder);
    }
    return std::move(found.listing);
}

Result<RemoteCopy> remoteCopy(const Path& path, std::uint64_t bytes)
{
    KS_TRY(copy,
        askHost(path, [&](RemoteHost& host, const std::string& plain) { return host.copies.hold(plain, bytes); }));
    if (copy.refusal) {
        return inFile(Result<RemoteCopy>(Failure(*copy.refusal)), path);
    }
    return std::move(copy);
}

} // namespace ks::os
