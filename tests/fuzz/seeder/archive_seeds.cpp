#include "tests/fuzz/seeder/seeds.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>

namespace ks::fuzz {
namespace {

std::string archiveOf(int format, int filter)
{
    std::string bytes(8192, '\0');
    std::size_t used = 0;
    const std::unique_ptr<::archive, int (*)(::archive*)> writer(::archive_write_new(), &::archive_write_free);
    ::archive_write_set_format(writer.get(), format);
    ::archive_write_add_filter(writer.get(), filter);
    ::archive_write_open_memory(writer.get(), bytes.data(), bytes.size(), &used);
    for (const auto& [name, type] : {std::pair("top/", AE_IFDIR), std::pair("top/a.json", AE_IFREG),
             std::pair("top/link", AE_IFLNK), std::pair("../b.o", AE_IFREG)}) {
        const std::unique_ptr<::archive_entry, void (*)(::archive_entry*)> entry(
            ::archive_entry_new(), &::archive_entry_free);
        ::archive_entry_set_pathname(entry.get(), name);
        ::archive_entry_set_filetype(entry.get(), type);
        ::archive_entry_set_symlink(entry.get(), type == AE_IFLNK ? "a.json" : nullptr);
        ::archive_entry_set_size(entry.get(), type == AE_IFREG ? 2 : 0);
        ::archive_write_header(writer.get(), entry.get());
        ::archive_write_data(writer.get(), "{}", 2);
    }
    ::archive_write_close(writer.get());
    return bytes.substr(0, used);
}

} // namespace

Seeds archiveSeeds()
{
    return {archiveOf(ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE),
        archiveOf(ARCHIVE_FORMAT_TAR_GNUTAR, ARCHIVE_FILTER_NONE),
        archiveOf(ARCHIVE_FORMAT_TAR_PAX_RESTRICTED, ARCHIVE_FILTER_GZIP)};
}

} // namespace ks::fuzz
