#include "core/text/archive_reader.h"

#include "core/os/qt_strings.h"
#include "core/os/remote/remote_files.h"

#include <QRegularExpression>

#include <archive_entry.h>

#include <algorithm>
#include <array>

namespace ks::text {

ArchiveKind archiveKindOf(const Path& path)
{
    constexpr std::size_t tarBlock = 512;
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

Result<> ArchiveReader::open(const Path& path, ArchiveKind kind)
{
    int status = ARCHIVE_OK;
    if (kind == ArchiveKind::Zip) {
        ::archive_read_support_format_zip_seekable(m_archive.get());
        KS_TRY(local, os::readablePath(path));
        KS_SET(m_zip, os::File::openOnDisk(local));
        status = ::archive_read_open_fd(m_archive.get(), m_zip->descriptor(), os::mebibyte / 16);
    } else {
        // All of a remote one first, as a failing link cannot be reported from inside libarchive.
        KS_CHECK(os::readablePath(path));
        KS_TRY(file, Decompressor::openOnDisk(path));
        m_tar.emplace(std::move(file));
        ::archive_read_support_format_tar(m_archive.get());
        status = ::archive_read_open(m_archive.get(), this, nullptr, &ArchiveReader::supply, nullptr);
    }
    return status < ARCHIVE_WARN ? damage() : Result<>();
}

Result<::archive_entry*> ArchiveReader::next()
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

Result<> ArchiveReader::copyMember(const os::Write& write)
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

std::uint64_t ArchiveReader::bytesRead() const
{
    return m_tar ? m_tar->bytesRead() : static_cast<std::uint64_t>(::archive_filter_bytes(m_archive.get(), -1));
}

la_ssize_t ArchiveReader::supply(::archive* /*archive*/, void* self, const void** bytes)
{
    ArchiveReader& reader = *static_cast<ArchiveReader*>(self);
    reader.m_block.clear();
    reader.m_tar->appendTo(reader.m_block, os::mebibyte / 16);
    *bytes = reader.m_block.data();
    return static_cast<la_ssize_t>(reader.m_block.size());
}

Failure ArchiveReader::damage() const
{
    const char* said = ::archive_error_string(m_archive.get());
    const std::string why = m_tar && m_tar->damage() ? *m_tar->damage() : std::string(said ? said : "damaged data");
    return badInput(Text::tr("the archive is cut short or damaged: %1", why));
}

Result<> ArchiveReader::checkEnd()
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

std::string memberName(::archive_entry* entry)
{
    const char* raw = ::archive_entry_pathname(entry);
    std::string name = raw ? raw : "";
    if (name.find('/') == std::string::npos) {
        std::ranges::replace(name, '\\', '/');
    }
    return Path(name).utf8();
}

} // namespace ks::text
