#include "core/os/remote/remote_transfer.h"

#include "core/base/shell_words.h"
#include "core/base/strings.h"

#include <archive.h>
#include <archive_entry.h>

#include <cerrno>

namespace ks::os {
namespace {

constexpr int paddedStatus = 7;

/// A script's output, read as a tar archive.
class TarReply {
public:
    TarReply(RemoteShell& shell, const Task& task)
        : m_shell(shell)
        , m_task(task)
    {
        ::archive_read_support_format_tar(m_archive.get());
        ::archive_read_support_format_empty(m_archive.get());
    }

    Result<> open() { return check(::archive_read_open(m_archive.get(), this, nullptr, &TarReply::supply, nullptr)); }

    /// Null at the end.
    Result<::archive_entry*> next()
    {
        ::archive_entry* entry = nullptr;
        const int status = ::archive_read_next_header(m_archive.get(), &entry);
        KS_CHECK(check(status));
        return status == ARCHIVE_EOF ? nullptr : entry;
    }

    Result<> copyMember(const Write& write)
    {
        while (true) {
            const la_ssize_t size = ::archive_read_data(m_archive.get(), m_piece.data(), m_piece.size());
            if (size <= 0) {
                return check(size < 0 ? ARCHIVE_FATAL : ARCHIVE_OK);
            }
            KS_CHECK(write({m_piece.data(), static_cast<std::size_t>(size)}));
        }
    }

    /// tar pads its output.
    Result<> finish()
    {
        while (true) {
            KS_TRY(piece, m_shell.receive(m_task));
            if (piece.empty()) {
                return {};
            }
        }
    }

private:
    static la_ssize_t supply(::archive* /*archive*/, void* self, const void** bytes)
    {
        TarReply& reply = *static_cast<TarReply*>(self);
        const auto piece = reply.m_shell.receive(reply.m_task);
        if (!piece) {
            reply.m_failure = piece.error();
            return ARCHIVE_FATAL;
        }
        *bytes = piece->data();
        return static_cast<la_ssize_t>(piece->size());
    }

    Result<> check(int status) const
    {
        if (m_failure) {
            return Failure(*m_failure);
        }
        return status < ARCHIVE_WARN ? m_shell.garbled() : Result<>();
    }

    RemoteShell& m_shell;
    const Task& m_task;
    std::optional<Error> m_failure;
    std::vector<char> m_piece = std::vector<char>(mebibyte / 4);
    std::unique_ptr<::archive, int (*)(::archive*)> m_archive{::archive_read_new(), &::archive_read_free};
};

} // namespace

Result<> transferFiles(RemoteShell& shell, const std::vector<std::string>& paths,
    const std::function<Result<>(const ArrivingFile& file, const Content& content)>& take, const Task& task)
{
    // Only GNU's tar reads the variable, and only it would take a backslash in a name for an escape.
    // It fills a file that shrinks meanwhile with zeros, and only its message tells that from a file that grows.
    shell.send("cd /; exec 3>&1; case $(TAR_OPTIONS='--format=gnu --no-unquote --hard-dereference' tar -chf - "
        + joined(paths, " ", [](const std::string& path) { return shellWord("." + path); })
        + " 2>&1 >&3) in *'File shrank by'* | *'Read error at byte'*) exit " + std::to_string(paddedStatus) + "; esac");
    TarReply reply(shell, task);
    KS_CHECK(reply.open());
    while (true) {
        KS_TRY(entry, reply.next());
        if (!entry) {
            KS_CHECK(reply.finish());
            break;
        }
        const char* name = ::archive_entry_pathname(entry);
        // BusyBox sends a second name of one file as a link. That name is fetched on its own when it is read.
        if (name && *name == '.' && ::archive_entry_filetype(entry) == AE_IFREG && !::archive_entry_hardlink(entry)) {
            KS_CHECK(take({.path = name + 1,
                              .size = static_cast<std::uint64_t>(::archive_entry_size(entry)),
                              .modifiedSeconds = ::archive_entry_mtime(entry)},
                [&](const Write& write) { return reply.copyMember(write); }));
        }
    }
    if (shell.status() == paddedStatus) {
        return badInput(
            Text::tr("a file on %1 was cut short or failed while it was being fetched; try again", shell.host()));
    }
    return {};
}

Result<std::optional<std::string>> transferStarts(
    RemoteShell& shell, const std::vector<std::string>& paths, std::uint64_t bytesOfEach, const Task& task)
{
    const std::uint64_t total = bytesOfEach * paths.size();
    KS_TRY(bytes,
        shell.run("head -q -c " + std::to_string(bytesOfEach) + " " + joined(paths, " ", shellWord) + " 2>/dev/null",
            total, task));
    return bytes.size() == total ? std::optional(std::move(bytes)) : std::nullopt;
}

Result<int> whyNotTransferred(RemoteShell& shell, const std::string& path, const Task& task)
{
    const std::string quoted = shellWord(path);
    KS_TRY(
        said, shell.run("[ -e " + quoted + " ] && echo there; [ -r " + quoted + " ] && echo readable", mebibyte, task));
    if (contains(said, "readable")) {
        return EIO;
    }
    return contains(said, "there") ? EACCES : ENOENT;
}

} // namespace ks::os
