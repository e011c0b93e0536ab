#pragma once

#include "core/os/remote/remote_link.h"
#include "core/os/remote/remote_listing.h"

namespace ks::os {

constexpr std::size_t maxRemoteEntries = 2'000'000;

struct RemoteFolder {
    FolderListing listing;
    /// The system's number for why it cannot be listed, or 0.
    int error = 0;
    /// The folder at the top of the listing that found it.
    std::string listedFrom;
    /// Whether all levels below it were listed too.
    bool isWalked = false;
};

/// What is known of a host's names. It asks for what is not, and keeps the answer until `forget`.
/// Paths are the host's own, absolute and plain. An error is always one of the link.
class RemoteTree {
public:
    explicit RemoteTree(RemoteLink& link);

    /// Without ".", ".." and repeated slashes. Only ".." needs the host, as it may follow a link.
    Result<std::string> plain(std::string_view path);
    /// With the links to folders resolved.
    Result<std::string> resolved(const std::string& path);
    Result<RemoteEntry> entry(const std::string& path);
    /// Without asking the host.
    std::optional<RemoteEntry> knownEntry(const std::string& path) const;
    Result<RemoteFolder> folder(const std::string& path);
    /// Lists all levels below a folder in one round trip, for a reader that is about to go through them.
    Result<> walk(const std::string& path);

    /// Calls `take` for the other files that were listed along with this one, starting behind it, until it returns
    /// false.
    void forEachNeighbour(
        const std::string& path, const std::function<bool(const std::string&, const RemoteEntry&)>& take) const;
    /// For a file that has changed between its listing and its transfer.
    void correct(const std::string& path, const RemoteEntry& entry);
    void forget();

private:
    std::optional<RemoteFolder> knownFolder(const std::string& path) const;
    Result<std::string> resolvedFolder(const std::string& path);
    Result<> list(const std::string& path, ListingDepth depth);
    void store(const std::string& root, ListingDepth depth, const std::vector<ListedEntry>& found, int status);

    RemoteLink& m_link;
    /// Never held while the link is waited for.
    mutable std::mutex m_mutex;
    std::map<std::string, RemoteEntry> m_entries;
    std::map<std::string, RemoteFolder> m_folders;
    std::map<std::string, std::string> m_resolvedFolders;
    /// By folder: how many of its names were asked for one by one.
    std::map<std::string, int> m_probes;
};

} // namespace ks::os
