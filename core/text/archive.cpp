#include "core/text/archive.h"

#include "core/base/strings.h"
#include "core/os/qt_strings.h"
#include "core/os/unpacked.h"
#include "core/text/decompressor.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <mutex>

#include <QRegularExpression>

namespace ks::text {
namespace {

enum class ArchiveKind : std::uint8_t { None, Zip, EmptyZip, Tar };

constexpr std::size_t tarBlock = 512;

ArchiveKind archiveKindOf(const Path& path)
{
    constexpr std::size_t tarMagicAt = 257;
    auto file = Decompressor::openOnDisk(path);
    std::string head;
    if (file) {
        file->appendTo(head, tarBlock);
    }
    if (head.starts_with("PK\3\4")) {
        return ArchiveKind::Zip;
    }
    if (head.starts_with("PK\5\6")) {
        return ArchiveKind::EmptyZip;
    }
    // A small file that is cut inside its first block of compression, and an empty archive, have only their names to go
    // by.
    static const QRegularExpression tarName(
        R"(\.(tar(\.\w+)?|tgz|txz|tbz2?)$)", QRegularExpression::CaseInsensitiveOption);
    const bool isBlank = head.size() >= tarBlock && head.find_first_not_of('\0') >= tarBlock;
    if ((isBlank || (file && head.size() < tarBlock && file->damage()))
        && tarName.match(os::toQString(path.utf8())).hasMatch()) {
        return ArchiveKind::Tar;
    }
    // "ustar" is followed by a zero byte, or in GNU's variant by two spaces and one.
    const std::string magic = head.size() >= tarBlock ? head.substr(tarMagicAt, 8) : "";
    return magic.starts_with("ustar") && magic.find('\0') != std::string::npos ? ArchiveKind::Tar : ArchiveKind::None;
}

/// libarchive converts names into the locale's encoding, and ours are UTF-8 under any.
class Utf8Names {
public:
    Utf8Names()
        : m_utf8(::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr))
        , m_before(::uselocale(m_utf8))
    {
    }
    Utf8Names(const Utf8Names&) = delete;
    Utf8Names& operator=(const Utf8Names&) = delete;

    ~Utf8Names()
    {
        ::uselocale(m_before);
        if (m_utf8) {
            ::freelocale(m_utf8);
        }
    }

private:
    locale_t m_utf8;
    locale_t m_before;
};

/// The members of one archive, in its own order.
class ArchiveReader {
public:
    /// A tar file comes through the Decompressor, which also checks gzip's CRC.
    Result<> open(const Path& path, ArchiveKind kind)
    {
        int status = ARCHIVE_OK;
        if (kind == ArchiveKind::Zip) {
            ::archive_read_support_format_zip_seekable(m_archive.get());
            status = ::archive_read_open_filename(m_archive.get(), path.utf8().c_str(), os::mebibyte / 16);
        } else {
            KS_TRY(file, Decompressor::openOnDisk(path));
            m_tar.emplace(std::move(file));
            ::archive_read_support_format_tar(m_archive.get());
            status = ::archive_read_open(m_archive.get(), this, nullptr, &ArchiveReader::supply, nullptr);
        }
        return status < ARCHIVE_WARN ? damage() : Result<>();
    }

    /// Null at the end.
    Result<::archive_entry*> next()
    {
        ::archive_entry* entry = nullptr;
        const int status = ::archive_read_next_header(m_archive.get(), &entry);
        if (status == ARCHIVE_EOF) {
            KS_CHECK(checkEnd());
            return nullptr;
        }
        if (status < ARCHIVE_WARN) {
            return damage();
        }
        return entry;
    }

    Result<> copyMember(const os::Write& write)
    {
        std::array<char, 64UL * 1024> piece; // not cleared: most files are far smaller
        while (true) {
            const la_ssize_t size = ::archive_read_data(m_archive.get(), piece.data(), piece.size());
            if (size <= 0) {
                return size < 0 ? damage() : Result<>();
            }
            KS_CHECK(write({piece.data(), static_cast<std::size_t>(size)}));
        }
    }

    std::uint64_t bytesRead() const
    {
        return m_tar ? m_tar->bytesRead() : static_cast<std::uint64_t>(::archive_filter_bytes(m_archive.get(), -1));
    }

private:
    static la_ssize_t supply(::archive* /*archive*/, void* self, const void** bytes)
    {
        ArchiveReader& reader = *static_cast<ArchiveReader*>(self);
        reader.m_block.clear();
        reader.m_tar->appendTo(reader.m_block, os::mebibyte / 16);
        *bytes = reader.m_block.data();
        return static_cast<la_ssize_t>(reader.m_block.size());
    }

    Failure damage() const
    {
        const char* said = ::archive_error_string(m_archive.get());
        const std::string why = m_tar && m_tar->damage() ? *m_tar->damage() : std::string(said ? said : "damaged data");
        return badInput(Text::tr("the archive is cut short or damaged: %1", why));
    }

    /// libarchive takes a tar file that is cut between two members for a whole one, and stops before a gzip file's CRC.
    Result<> checkEnd()
    {
        if (!m_tar) {
            return {};
        }
        if (::archive_filter_bytes(m_archive.get(), 0) == ::archive_read_header_position(m_archive.get())) {
            return badInput(Text::tr("the archive is cut short: it has no end mark"));
        }
        m_block.clear();
        m_tar->appendTo(m_block, os::mebibyte);
        return m_tar->damage() ? damage() : Result<>();
    }

    Utf8Names m_names;
    std::optional<Decompressor> m_tar;
    std::string m_block;
    std::unique_ptr<::archive, int (*)(::archive*)> m_archive{::archive_read_new(), &::archive_read_free};
};

/// Windows' archivers may write backslashes.
std::string memberName(::archive_entry* entry)
{
    const char* raw = ::archive_entry_pathname(entry);
    std::string name = raw ? raw : "";
    if (name.find('/') == std::string::npos) {
        std::ranges::replace(name, '\\', '/');
    }
    return name;
}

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
        if (size > m_limit - m_bytes) {
            return fail(ErrorKind::Limit,
                Text::tr("unpacks to more than %1 MiB, the limit for an archive of its size; unpack it yourself",
                    m_limit / os::mebibyte));
        }
        m_bytes += size;
        return size;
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
        if (parts.empty() || name.starts_with('/') || std::ranges::count(parts, "..") > 0) {
            skip(name, Text::tr("its name leads out of the archive"));
            return {};
        }
        if (::archive_entry_filetype(entry) != AE_IFREG || ::archive_entry_hardlink(entry)) {
            skip(name, Text::tr("it is a link or a device"));
            return {};
        }
        const auto folders = std::span(parts).first(parts.size() - 1);
        if (!m_common) {
            m_common.emplace(folders.begin(), folders.end());
        }
        m_common->erase(std::ranges::mismatch(*m_common, folders).in1, m_common->end());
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
