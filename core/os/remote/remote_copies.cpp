#include "core/os/remote/remote_copies.h"

#include "core/base/native_path.h"
#include "core/base/strings.h"
#include "core/base/system.h"

#include <algorithm>
#include <utility>

// Only a reader knows which files it wants: it tells most by their first bytes, and finds others by names inside them.
// So nothing is brought until it is read, and then only a start, unless more is read. As a round trip for each of
// 40,000 files would take an hour, a reader that keeps asking for files of one suffix gets ever more of them ahead of
// time.

namespace ks::os {
namespace {

/// Enough to tell a binary format, and enough to tell a text.
constexpr std::uint64_t shortStart = 4096;
constexpr std::uint64_t longStart = 8 * mebibyte;
constexpr std::uint64_t largestReadAhead = 4 * mebibyte;
constexpr std::uint64_t mostBatchBytes = 256 * mebibyte;
constexpr std::size_t mostBatchFiles = 16384;

/// How much to bring of a file when so many bytes are read.
std::uint64_t extentFor(std::uint64_t bytes, std::uint64_t size)
{
    const std::uint64_t start = bytes <= shortStart ? shortStart : longStart;
    return bytes > start || size <= 4 * start ? size : start;
}

/// ".json", and ".slice_" for ".slice_12". What is longer is no suffix, but a digest or a date.
std::string suffixOf(std::string_view path)
{
    constexpr std::size_t longest = 8;
    const std::string_view name = path.substr(path.rfind('/') + 1);
    std::string suffix(name.substr(std::min(name.rfind('.'), name.size())));
    std::erase_if(suffix, [](char each) { return each >= '0' && each <= '9'; });
    return suffix.size() <= longest ? suffix : "";
}

/// In groups that fit on any system's command line.
std::vector<std::vector<std::string>> commandGroups(const std::map<std::string, RemoteEntry>& files)
{
    constexpr std::size_t mostBytes = 100'000;
    std::vector<std::vector<std::string>> groups;
    std::size_t bytes = mostBytes;
    for (const auto& [path, entry] : files) {
        bytes += path.size() + 2 + sizeof(char*);
        if (bytes > mostBytes) {
            groups.emplace_back();
            bytes = path.size();
        }
        groups.back().push_back(path);
    }
    return groups;
}

} // namespace

RemoteCopies::RemoteCopies(RemoteLink& link, RemoteTree& tree)
    : m_link(link)
    , m_tree(tree)
{
}

std::optional<RemoteCopy> RemoteCopies::held(
    const std::string& path, const RemoteEntry& entry, std::uint64_t bytes) const
{
    const std::scoped_lock lock(m_mutex);
    const auto copy = m_copies.find(path);
    if (copy == m_copies.end() || copy->second.entry != entry) {
        return std::nullopt;
    }
    if (copy->second.heldBytes >= std::min(bytes, entry.stamp.size)) {
        return RemoteCopy{.local = copy->second.local, .entry = entry, .heldBytes = copy->second.heldBytes};
    }
    return copy->second.refusal ? std::optional(copy->second) : std::nullopt;
}

Result<RemoteCopy> RemoteCopies::hold(const std::string& path, std::uint64_t bytes)
{
    while (true) {
        KS_TRY(entry, m_tree.entry(path));
        if (entry.type == RemoteEntry::Type::Absent) {
            return RemoteCopy{.entry = entry, .refusal = unreadableFor(entry.error).value()};
        }
        if (entry.type != RemoteEntry::Type::File) {
            return RemoteCopy{.entry = entry, .refusal = badInput(Text::tr("is not a regular file")).value()};
        }
        if (auto copy = held(path, entry, bytes)) {
            return std::move(*copy);
        }
        KS_CHECK(m_link.inTurn([&](RemoteShell& shell, const RemoteSystem& system, const Task& task) -> Result<> {
            // The thread that had the turn before may have brought it.
            return held(path, entry, bytes) ? Result<>() : bring(path, entry, bytes, shell, system.hasHead, task);
        }));
    }
}

RemoteCopies::Batch RemoteCopies::batchFor(
    const std::string& path, const RemoteEntry& entry, std::uint64_t bytes, bool hasHead)
{
    const bool startIsEnough = bytes <= shortStart;
    Batch batch{.bytesOfStart = startIsEnough ? shortStart : longStart};
    const auto add = [&](const std::string& file, const RemoteEntry& listed, std::uint64_t wanted) {
        const std::uint64_t extent = hasHead ? extentFor(wanted, listed.stamp.size) : listed.stamp.size;
        (extent == listed.stamp.size ? batch.wholes : batch.starts).emplace(file, listed);
        batch.bytes += extent;
    };
    add(path, entry, bytes);

    const std::string suffix = suffixOf(path);
    std::size_t& ahead = m_readAhead[{suffix, startIsEnough}];
    const std::size_t mostFiles = ahead + 1;
    ahead = std::min(ahead * 4 + 1, mostBatchFiles);
    const std::uint64_t wantedOfOthers = startIsEnough ? shortStart : largestReadAhead;
    m_tree.forEachNeighbour(path, [&](const std::string& other, const RemoteEntry& listed) {
        if (batch.wholes.size() + batch.starts.size() >= mostFiles || batch.bytes >= mostBatchBytes) {
            return false;
        }
        const bool isSmallEnough = listed.stamp.size <= largestReadAhead || (startIsEnough && hasHead);
        if (isSmallEnough && suffixOf(other) == suffix && !held(other, listed, wantedOfOthers)) {
            add(other, listed, wantedOfOthers);
        }
        return true;
    });
    return batch;
}

Result<> RemoteCopies::bring(const std::string& path, const RemoteEntry& entry, std::uint64_t bytes, RemoteShell& shell,
    bool hasHead, const Task& task)
{
    const std::uint64_t extent = extentFor(bytes, entry.stamp.size);
    if (extent > maxRemoteFileBytes) {
        refuse(path, entry,
            fail(ErrorKind::Limit,
                Text::tr("has %1 bytes, over the limit of %2 MiB", entry.stamp.size, maxRemoteFileBytes / mebibyte)));
        return {};
    }
    if (!hasHead && entry.stamp.size > std::max(extent, mostBatchBytes)) {
        refuse(path, entry,
            badInput(Text::tr("is large, and its start cannot be looked at, as %1 has no head", m_link.host())));
        return {};
    }
    Batch batch = batchFor(path, entry, bytes, hasHead);
    KS_CHECK(bringStarts(batch, shell, task));
    KS_CHECK(bringWholes(batch, shell, task));
    const auto hasCome = [&] { return held(path, entry, bytes) || m_tree.knownEntry(path) != entry; };
    if (!hasCome() && batch.wholes.size() + batch.starts.size() > 1) {
        // Another file may have spoilt the batch.
        Batch alone{.bytesOfStart = batch.bytesOfStart, .bytes = extent};
        (batch.starts.contains(path) ? alone.starts : alone.wholes).emplace(path, entry);
        KS_CHECK(bringStarts(alone, shell, task));
        KS_CHECK(bringWholes(alone, shell, task));
    }
    if (!hasCome()) {
        KS_TRY(error, whyNotTransferred(shell, path, task));
        refuse(path, entry, unreadableFor(error));
    }
    return {};
}

Result<> RemoteCopies::bringStarts(Batch& batch, RemoteShell& shell, const Task& task)
{
    for (const std::vector<std::string>& group : commandGroups(batch.starts)) {
        task.report(progressOf(batch));
        KS_TRY(starts, transferStarts(shell, group, batch.bytesOfStart, task));
        for (std::size_t index = 0; starts && index < group.size(); ++index) {
            const auto start = std::string_view(*starts).substr(index * batch.bytesOfStart, batch.bytesOfStart);
            KS_CHECK(keep(group[index], batch.starts.at(group[index]), start.size(),
                [&](const Write& write) { return write(start); }));
            markHeld(group[index], start.size());
            batch.arrivedBytes += start.size();
        }
    }
    return {};
}

Result<> RemoteCopies::bringWholes(Batch& batch, RemoteShell& shell, const Task& task)
{
    constexpr std::int64_t nanoseconds = 1'000'000'000;
    std::vector<ArrivingFile> arrived;
    const auto take = [&](const ArrivingFile& file, const Content& content) -> Result<> {
        const auto listed = batch.wholes.find(file.path);
        if (listed == batch.wholes.end() || file.size > maxRemoteFileBytes) {
            return shell.garbled();
        }
        RemoteEntry entry = listed->second;
        const std::int64_t seconds = file.modifiedSeconds % 4'000'000'000;
        if (file.size != entry.stamp.size || seconds != entry.stamp.modifiedNs / nanoseconds) {
            entry.stamp.size = file.size;
            entry.stamp.modifiedNs = seconds * nanoseconds;
            m_tree.correct(file.path, entry);
        }
        arrived.push_back(file);
        return keep(file.path, entry, file.size, [&](const Write& write) {
            return content([&](std::string_view bytes) {
                batch.arrivedBytes += bytes.size();
                task.report(progressOf(batch));
                return write(bytes);
            });
        });
    };
    for (const std::vector<std::string>& group : commandGroups(batch.wholes)) {
        task.report(progressOf(batch));
        KS_CHECK(transferFiles(shell, group, take, task));
        for (const ArrivingFile& file : std::exchange(arrived, {})) {
            markHeld(file.path, file.size);
        }
    }
    return {};
}

Progress RemoteCopies::progressOf(const Batch& batch) const
{
    if (batch.bytes < 16 * mebibyte) {
        return {Text::tr("Fetching KiB from %1", m_link.host()), batch.arrivedBytes / 1024 + 1, batch.bytes / 1024 + 1};
    }
    return {
        Text::tr("Fetching MiB from %1", m_link.host()), batch.arrivedBytes / mebibyte + 1, batch.bytes / mebibyte + 1};
}

Result<> RemoteCopies::keep(
    const std::string& path, const RemoteEntry& entry, std::uint64_t bytes, const Content& content)
{
    if (!m_folder) {
        KS_SET(m_folder, PrivateFolder::make());
    }
    std::unique_lock lock(m_mutex);
    RemoteCopy& copy = m_copies[path];
    if (copy.local.empty()) {
        // Numbers, as a host's names may lead out of the folder, or be none that this system allows.
        copy.local = m_folder->path() / std::to_string(m_localNames++);
    }
    if (copy.entry != entry) {
        copy = {.local = copy.local, .entry = entry};
    }
    const auto local = toNative(copy.local);
    lock.unlock();

    // An older start is written over and never cut off, as it may be being read.
    std::error_code error;
    const std::uint64_t before = std::filesystem::file_size(local, error);
    std::ofstream file(local, error ? std::ios::binary : std::ios::binary | std::ios::in);
    const auto check = [&]() -> Result<> {
        if (!file) {
            return badInput(Text::tr("cannot be copied into %1: %2. %3 names another place.", m_folder->path().parent(),
                                std::generic_category().message(errno), onWindows ? "TMP" : "TMPDIR"),
                {m_link.host() + ":" + path});
        }
        return {};
    };
    KS_CHECK(content([&](std::string_view piece) {
        file << piece;
        return check();
    }));
    file.close();
    KS_CHECK(check());
    if (!error && before > bytes) {
        std::filesystem::resize_file(local, bytes, error);
    }
    return {};
}

void RemoteCopies::markHeld(const std::string& path, std::uint64_t bytes)
{
    const std::scoped_lock lock(m_mutex);
    m_copies[path].heldBytes = bytes;
}

void RemoteCopies::refuse(const std::string& path, const RemoteEntry& entry, Failure why)
{
    const std::scoped_lock lock(m_mutex);
    RemoteCopy& copy = m_copies[path];
    if (copy.entry != entry) {
        copy = {.local = copy.local, .entry = entry};
    }
    copy.refusal = std::move(why.value());
}

void RemoteCopies::forgetRefusals()
{
    const std::scoped_lock lock(m_mutex);
    for (auto& [path, copy] : m_copies) {
        copy.refusal.reset();
    }
}

} // namespace ks::os
