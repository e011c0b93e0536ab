#include "core/text/decompressor.h"

#include "core/os/disk.h"
#include "core/os/remote/remote_files.h"
#include "core/os/unpacked.h"

#include <archive.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>

namespace ks::text {

/// zlib reads the file and libarchive takes what comes out, because libarchive does not check a gzip file's CRC.
struct Decompressor::State {
    std::unique_ptr<gzFile_s, int (*)(gzFile)> file{nullptr, &::gzclose};
    std::unique_ptr<::archive, int (*)(::archive*)> archive{::archive_read_new(), &::archive_read_free};
    std::vector<char> block = std::vector<char>(os::mebibyte / 16);
    std::optional<std::string> damage;
    bool ended = false;
    /// Of a remote file, which is fetched as it is read.
    Path remote;
    /// It must not pass through libarchive, which is C.
    std::exception_ptr thrown;

    bool fetchAhead()
    {
        try {
            // zlib may need more than a block to fill one, and takes the end of a partial copy for the file's.
            const auto fetched =
                os::readablePath(remote, static_cast<std::uint64_t>(::gzoffset64(file.get())) + os::mebibyte);
            if (!fetched) {
                damage = fetched.error().message.english();
            }
            return fetched.has_value();
        } catch (...) {
            thrown = std::current_exception();
            return false;
        }
    }

    static la_ssize_t supply(::archive* /*archive*/, void* self, const void** bytes)
    {
        State& state = *static_cast<State*>(self);
        if (!state.remote.empty() && !state.fetchAhead()) {
            return 0;
        }
        const int count = ::gzread(state.file.get(), state.block.data(), static_cast<unsigned>(state.block.size()));
        int code = Z_OK;
        if (const std::string_view why = ::gzerror(state.file.get(), &code); code != Z_OK) {
            state.damage = why.substr(why.rfind(": ") + 2);
        }
        *bytes = state.block.data();
        return std::max(count, 0);
    }

    void endWith(int status)
    {
        ended = true;
        if (thrown) {
            std::rethrow_exception(thrown);
        }
        if (status != ARCHIVE_EOF && !damage) {
            const char* why = ::archive_error_string(archive.get());
            damage = why ? why : "damaged data";
        }
    }
};

bool isCompressed(std::string_view start)
{
    constexpr std::array<std::string_view, 4> magics{"\x1F\x8B", "\xFD\x37\x7A\x58\x5A", "BZh", "\x28\xB5\x2F\xFD"};
    return std::ranges::any_of(magics, [&](std::string_view magic) { return start.starts_with(magic); });
}

Decompressor::Decompressor(std::unique_ptr<State> state)
    : m_state(std::move(state))
{
}

Decompressor::Decompressor(Decompressor&& other) noexcept = default;
Decompressor::~Decompressor() = default;

Result<Decompressor> Decompressor::open(const Path& path)
{
    auto opened = openOnDisk(os::localPath(path));
    if (!opened) {
        opened.error().location.path = path;
    }
    return opened;
}

Result<Decompressor> Decompressor::openOnDisk(const Path& path)
{
    KS_TRY(local, os::readablePath(path, os::mebibyte));
    auto state = std::make_unique<State>();
    state->remote = path.host().empty() ? Path() : path;
    const int descriptor = path == "-" ? ::dup(STDIN_FILENO) : os::openToRead(local, os::Opening::AwaitsWriter);
    state->file.reset(::gzdopen(descriptor, "rb"));
    if (!state->file) {
        return os::unreadableFor(errno, path);
    }
    ::archive* archive = state->archive.get();
    ::archive_read_support_filter_xz(archive);
    ::archive_read_support_filter_bzip2(archive);
    ::archive_read_support_filter_zstd(archive);
    ::archive_read_support_format_raw(archive);
    ::archive_read_support_format_empty(archive);
    int status = ::archive_read_open(archive, state.get(), nullptr, &State::supply, nullptr);
    if (::archive_entry* entry = nullptr; status == ARCHIVE_OK) {
        status = ::archive_read_next_header(archive, &entry);
    }
    if (status != ARCHIVE_OK) {
        state->endWith(status);
    }
    return Decompressor(std::move(state));
}

bool Decompressor::appendTo(std::string& bytes, std::size_t wanted)
{
    for (const std::size_t goal = bytes.size() + wanted; !m_state->ended && bytes.size() < goal;) {
        const void* block = nullptr;
        std::size_t size = 0;
        la_int64_t offset = 0;
        const int status = ::archive_read_data_block(m_state->archive.get(), &block, &size, &offset);
        if (status == ARCHIVE_OK) {
            bytes.append(static_cast<const char*>(block), size);
        } else {
            m_state->endWith(status);
        }
    }
    if (m_state->thrown) {
        std::rethrow_exception(m_state->thrown);
    }
    return !m_state->ended;
}

std::uint64_t Decompressor::bytesRead() const
{
    return static_cast<std::uint64_t>(std::max<z_off64_t>(::gzoffset64(m_state->file.get()), 0));
}

const std::optional<std::string>& Decompressor::damage() const
{
    return m_state->damage;
}

} // namespace ks::text
