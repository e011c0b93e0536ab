#include "core/text/archive.h"

#include "core/base/strings.h"
#include "core/os/remote/remote_files.h"
#include "core/os/unpacked.h"
#include "core/text/archive_reader.h"

#include <archive_entry.h>

#include <algorithm>
#include <mutex>

namespace ks::text {
namespace {

/// Counts what an archive unpacks to.
class UnpackBudget {
public:
    explicit UnpackBudget(std::uint64_t archiveBytes)
        : m_limit(std::clamp(
              std::min(archiveBytes, maxUnpackedBytes) * maxArchiveRatio, leastUnpackLimit, maxUnpackedBytes))
    {
    }

    /// Returns the size that the member declares.
    Result<std::uint64_t> admit(::archive_entry* entry)
    {
        if (++m_members > maxArchiveMembers) {
            return fail(ErrorKind::Limit,
                Text::tr("an archive is limited to %1 members; unpack it yourself", maxArchiveMembers));
        }
        const auto size = static_cast<std::uint64_t>(std::max<la_int64_t>(::archive_entry_size(entry), 0));
        KS_CHECK(spend(size));
        return size;
    }

    Result<> spend(std::uint64_t size)
    {
        if (size > m_limit - m_bytes) {
            return fail(ErrorKind::Limit,
                Text::tr("unpacks to more than %1 MiB, the limit for an archive of its size; unpack it yourself",
                    m_limit / os::mebibyte));
        }
        m_bytes += size;
        return {};
    }

private:
    std::uint64_t m_limit;
    std::uint64_t m_bytes = 0;
    std::uint64_t m_members = 0;
};

/// A ZIP file lists its members at its end, so it can be refused before anything is written.
Result<> checkZipListing(const Path& path, std::uint64_t archiveBytes, const Task& task)
{
    ArchiveReader reader;
    KS_CHECK(reader.open(path, ArchiveKind::Zip));
    UnpackBudget budget(archiveBytes);
    bool hasManifest = false;
    bool hasData = false;
    while (!task.stopped()) {
        KS_TRY(entry, reader.next());
        if (!entry) {
            break;
        }
        KS_CHECK(budget.admit(entry));
        if (::archive_entry_is_encrypted(entry) != 0) {
            return badInput(Text::tr("the archive needs a password; unpack it yourself"));
        }
        hasManifest = hasManifest || memberName(entry) == "manifest.json";
        hasData = hasData || memberName(entry).starts_with("data/");
    }
    if (hasManifest && hasData) {
        return badInput(
            Text::tr("this is an OM2 model, which is a ZIP archive; Kernelscope does not read it, but unzip does"));
    }
    return {};
}

class Unpacker {
public:
    Unpacker(const Path& archive, os::Unpacked& unpacked, const Task& task)
        : m_archive(archive)
        , m_unpacked(unpacked)
        , m_task(task)
        , m_budget(unpacked.stamp.size)
    {
    }

    Result<> run(ArchiveKind kind)
    {
        KS_CHECK(m_reader.open(m_archive, kind));
        while (true) {
            KS_TRY(entry, m_reader.next());
            if (!entry) {
                return {};
            }
            KS_TRY(size, m_budget.admit(entry));
            KS_CHECK(take(entry, size));
        }
    }

    bool wroteAnything() const { return m_common.has_value(); }

    /// The folder that was packed: one that holds everything, and for `tar -c a/b` the first that has an entry of its
    /// own.
    Path top() const
    {
        const std::size_t depth = std::max<std::size_t>(m_firstFolderDepth, 1);
        return m_common ? joined(std::span(*m_common).first(std::min(depth, m_common->size())), "/") : "";
    }

private:
    void skip(const std::string& name, const Text& why)
    {
        constexpr std::size_t mostNotes = 100;
        if (m_unpacked.problems.size() < mostNotes) {
            m_unpacked.problems.push_back({Severity::Note, Text::tr("%1 is skipped: %2", name, why), {m_archive}});
        }
    }

    /// The private folder holds no links, so a relative name without ".." stays inside it.
    static bool leadsOut(const Path& name)
    {
        return name.normalised().isAbsolute() || std::ranges::count(split(name.utf8(), '/'), "..") > 0;
    }

    std::optional<os::File> unpackedMember(const Path& name) const
    {
        if (leadsOut(name)) {
            return std::nullopt;
        }
        auto file = os::File::open(m_unpacked.folder->pathOf(name));
        return file ? std::optional(std::move(*file)) : std::nullopt;
    }

    /// tar stores the second name of a file as a hard link to the first. A file that was named twice links to itself.
    Result<> copy(const os::File& earlier, const Path& name)
    {
        if (os::isSameFile(earlier.path(), m_unpacked.folder->pathOf(name))) {
            return {};
        }
        KS_CHECK(m_budget.spend(earlier.size()));
        return m_unpacked.folder->write(
            name, [&](const os::Write& write) { return earlier.stream({0, earlier.size()}, m_task, write); });
    }

    Result<> take(::archive_entry* entry, std::uint64_t declared)
    {
        const std::string name = memberName(entry);
        std::vector<std::string_view> parts = split(name, '/');
        std::erase_if(parts, [](std::string_view part) { return part.empty() || part == "."; });
        const auto isFinderData = [](std::string_view part) {
            return part == "__MACOSX" || part == ".DS_Store" || part.starts_with("._");
        };
        if (std::ranges::any_of(parts, isFinderData)) {
            return {};
        }
        if (::archive_entry_filetype(entry) == AE_IFDIR) {
            if (m_firstFolderDepth == 0 && !m_common) {
                m_firstFolderDepth = parts.size();
            }
            return {};
        }
        if (parts.empty() || leadsOut(name)) {
            skip(name, Text::tr("its name leads out of the archive"));
            return {};
        }
        const char* const twin = ::archive_entry_hardlink(entry);
        const std::optional<os::File> earlier = twin ? unpackedMember(twin) : std::nullopt;
        if (twin ? !earlier : ::archive_entry_filetype(entry) != AE_IFREG) {
            skip(name, Text::tr("it is a link or a device"));
            return {};
        }
        const auto folders = std::span(parts).first(parts.size() - 1);
        if (!m_common) {
            m_common.emplace(folders.begin(), folders.end());
        }
        m_common->erase(std::ranges::mismatch(*m_common, folders).in1, m_common->end());
        if (earlier) {
            return copy(*earlier, joined(parts, "/"));
        }
        std::uint64_t written = 0;
        return m_unpacked.folder->write(joined(parts, "/"), [&](const os::Write& write) {
            return m_reader.copyMember([&](std::string_view bytes) -> Result<> {
                written += bytes.size();
                if (written > declared) {
                    return badInput(Text::tr("%1 is longer than the archive says", name));
                }
                m_task.report({Text::tr("Unpacking MiB"), m_reader.bytesRead() / os::mebibyte,
                    m_unpacked.stamp.size / os::mebibyte});
                return m_task.stopped() ? cancelled() : write(bytes);
            });
        });
    }

    const Path& m_archive;
    os::Unpacked& m_unpacked;
    const Task& m_task;
    ArchiveReader m_reader;
    UnpackBudget m_budget;
    /// The folders that every file so far lies in.
    std::optional<std::vector<std::string>> m_common;
    std::size_t m_firstFolderDepth = 0;
};

Result<std::shared_ptr<const os::Unpacked>> unpack(const Path& archive, ArchiveKind kind, const Task& task)
{
    auto unpacked = std::make_shared<os::Unpacked>();
    unpacked->stamp = os::stampOnDisk(archive).value_or(os::FileStamp());
    if (kind == ArchiveKind::Zip) {
        KS_CHECK(checkZipListing(archive, unpacked->stamp.size, task));
    }
    KS_SET(unpacked->folder, os::PrivateFolder::make());
    if (kind == ArchiveKind::EmptyZip) {
        return unpacked;
    }
    Unpacker unpacker(archive, *unpacked, task);
    if (const auto done = unpacker.run(kind); !done) {
        if (done.error().kind != ErrorKind::Input || !unpacker.wroteAnything()) {
            return Failure(done.error());
        }
        unpacked->problems.push_back({Severity::Error, done.error().message, {archive}});
    }
    unpacked->top = unpacker.top();
    return unpacked;
}

/// The path, or the start of it, that is a file on disk. Empty if there is none.
Path fileOnTheWayTo(const Path& path)
{
    for (Path start = path; !start.isTop(); start = start.parent()) {
        if (os::stampOnDisk(start)) {
            return start;
        }
        if (os::isFolder(start) && os::outermostFile(start) == start) {
            break;
        }
    }
    return {};
}

} // namespace

Result<Reached> reachThroughArchive(const Path& path, const Task& task)
{
    const Path archive = fileOnTheWayTo(path);
    const ArchiveKind kind = archive.empty() ? ArchiveKind::None : archiveKindOf(archive);
    if (kind == ArchiveKind::None) {
        os::forgetUnpacked(path);
        os::expectWalk(path);
        return Reached{path};
    }
    // Several tabs of a workspace may ask for one archive at once.
    static std::timed_mutex unpacking;
    std::unique_lock lock(unpacking, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(50))) {
        if (task.stopped()) {
            return cancelled();
        }
    }
    auto unpacked = os::findUnpacked(archive);
    if (!unpacked) {
        KS_SET(unpacked, inFile(unpack(archive, kind, task), archive));
    }
    os::registerUnpacked(archive, unpacked);
    const Path root = unpacked->top.empty() ? archive : archive / unpacked->top;
    // A folder in a damaged archive may lack files too.
    if (path == archive || os::isFolder(path)) {
        return Reached{path == archive ? root : path, unpacked->problems};
    }
    return Reached{path};
}

Result<Reached> reachThroughSoundArchive(const Path& path, const Task& task)
{
    KS_TRY(reached, reachThroughArchive(path, task));
    if (hasErrors(reached.problems)) {
        return badInput(reached.problems.back().message, reached.problems.back().location);
    }
    return std::move(reached);
}

} // namespace ks::text
