#pragma once

#include "core/os/c_locale.h"
#include "core/os/output_file.h"
#include "core/text/decompressor.h"

#include <archive.h>

namespace ks::text {

enum class ArchiveKind : std::uint8_t { None, Zip, EmptyZip, Tar };

ArchiveKind archiveKindOf(const Path& path);

/// The members of one archive, in its own order.
class ArchiveReader {
public:
    /// A tar file comes through the Decompressor, which also checks gzip's CRC.
    Result<> open(const Path& path, ArchiveKind kind);

    /// Null at the end.
    Result<::archive_entry*> next();

    Result<> copyMember(const os::Write& write);

    std::uint64_t bytesRead() const;

private:
    static la_ssize_t supply(::archive* /*archive*/, void* self, const void** bytes);

    Failure damage() const;

    /// libarchive takes a tar file that is cut between two members for a whole one, and stops before a gzip file's CRC.
    Result<> checkEnd();

    /// libarchive converts names into the locale's encoding, and ours are UTF-8 under any.
    std::shared_ptr<void> m_locale = os::useUtf8Locale();
    std::optional<os::File> m_zip;
    std::optional<Decompressor> m_tar;
    std::string m_block;
    std::unique_ptr<::archive, int (*)(::archive*)> m_archive{::archive_read_new(), &::archive_read_free};
};

/// Windows' archivers may write backslashes, which become slashes.
std::string memberName(::archive_entry* entry);

} // namespace ks::text
