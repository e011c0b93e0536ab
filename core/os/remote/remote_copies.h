#pragma once

#include "core/os/remote/remote_transfer.h"
#include "core/os/remote/remote_tree.h"
#include "core/os/unpacked.h"

namespace ks::os {

constexpr std::uint64_t maxRemoteFileBytes = 65'536 * mebibyte;

/// As much of a remote file as has been brought here.
struct RemoteCopy {
    /// It grows in place, so a descriptor of it stays good.
    Path local;
    RemoteEntry entry;
    /// Nothing until some have arrived.
    std::optional<std::uint64_t> heldBytes;
    /// Why the file cannot be had.
    std::optional<Error> refusal;
};

/// Brings a host's files into a private folder, each only as far as it is read.
class RemoteCopies {
public:
    RemoteCopies(RemoteLink& link, RemoteTree& tree);

    /// With at least its first `bytes`, or all of it. An error is always one of the link or of this machine's disk.
    Result<RemoteCopy> hold(const std::string& path, std::uint64_t bytes);
    void forgetRefusals();

private:
    /// Files to bring in one turn, each with its listed entry.
    struct Batch {
        std::map<std::string, RemoteEntry> wholes;
        std::map<std::string, RemoteEntry> starts;
        std::uint64_t bytesOfStart = 0;
        std::uint64_t bytes = 0;
        std::uint64_t arrivedBytes = 0;
    };

    std::optional<RemoteCopy> held(const std::string& path, const RemoteEntry& entry, std::uint64_t bytes) const;
    Batch batchFor(const std::string& path, const RemoteEntry& entry, std::uint64_t bytes, bool hasHead);
    Result<> bring(const std::string& path, const RemoteEntry& entry, std::uint64_t bytes, RemoteShell& shell,
        bool hasHead, const Task& task);
    Result<> bringStarts(Batch& batch, RemoteShell& shell, const Task& task);
    Result<> bringWholes(Batch& batch, RemoteShell& shell, const Task& task);
    Progress progressOf(const Batch& batch) const;
    Result<> keep(const std::string& path, const RemoteEntry& entry, std::uint64_t bytes, const Content& content);
    void markHeld(const std::string& path, std::uint64_t bytes);
    void refuse(const std::string& path, const RemoteEntry& entry, Failure why);

    RemoteLink& m_link;
    RemoteTree& m_tree;
    /// Never held while the link is waited for.
    mutable std::mutex m_mutex;
    std::map<std::string, RemoteCopy> m_copies;

    // These belong to the thread whose turn it is at the link.
    std::unique_ptr<PrivateFolder> m_folder;
    std::uint64_t m_localNames = 0;
    /// By suffix, and by whether the start was enough: how many more files the next miss brings along.
    std::map<std::pair<std::string, bool>, std::size_t> m_readAhead;
};

} // namespace ks::os
