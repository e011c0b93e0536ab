#include "core/os/windows/pipe.h"

#include <QUuid>

namespace ks::os {
namespace {

constexpr DWORD pipeBytes = 256U << 10U;

} // namespace

Pipe::~Pipe()
{
    closeOurEnd();
}

bool Pipe::open(Direction direction)
{
    // Only a pipe with a name can be used without waiting.
    const std::wstring name = LR"(\\.\pipe\kernelscope-)" + QUuid::createUuid().toString(QUuid::Id128).toStdWString();
    const bool toChild = direction == Direction::ToChild;
    m_ourEnd = owned(::CreateNamedPipeW(name.c_str(),
        (toChild ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, pipeBytes, pipeBytes, 0, nullptr));
    if (!m_ourEnd) {
        return false;
    }
    m_buffer.resize(pipeBytes);
    m_event = owned(::CreateEventW(nullptr, TRUE, TRUE, nullptr));
    m_transfer.hEvent = m_event.get();
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof(SECURITY_ATTRIBUTES), .bInheritHandle = TRUE};
    m_childsEnd = owned(::CreateFileW(name.c_str(),
        toChild ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, &inherited,
        OPEN_EXISTING, 0, nullptr));
    return m_event && m_childsEnd;
}

void Pipe::closeOurEnd()
{
    if (std::exchange(m_isTransferring, false)) {
        // The system uses the buffer until it has given up.
        DWORD ignored = 0;
        ::CancelIoEx(m_ourEnd.get(), &m_transfer);
        ::GetOverlappedResult(m_ourEnd.get(), &m_transfer, &ignored, TRUE);
    }
    m_ourEnd.reset();
}

void Pipe::noteStart(BOOL isComplete)
{
    m_isTransferring = isComplete || ::GetLastError() == ERROR_IO_PENDING;
    if (!m_isTransferring) {
        closeOurEnd();
    }
}

std::optional<DWORD> Pipe::transferredBytes()
{
    DWORD count = 0;
    if (!m_isTransferring || !HasOverlappedIoCompleted(&m_transfer)) {
        return std::nullopt;
    }
    m_isTransferring = false;
    // Windows gives up a transfer when the thread that has started it ends. The pipe is sound, and the next goes on.
    if (!::GetOverlappedResult(m_ourEnd.get(), &m_transfer, &count, FALSE)
        && ::GetLastError() != ERROR_OPERATION_ABORTED) {
        closeOurEnd();
        return std::nullopt;
    }
    return count;
}

std::size_t Pipe::read(std::string& target, std::uint64_t most)
{
    // A child that never pauses must not keep the caller here.
    const std::size_t wanted = std::min<std::uint64_t>(most, 4ULL * pipeBytes);
    std::size_t total = 0;
    while (total < wanted && isOpen()) {
        if (m_unread.empty()) {
            if (!m_isTransferring) {
                noteStart(::ReadFile(m_ourEnd.get(), m_buffer.data(), pipeBytes, nullptr, &m_transfer));
            }
            const auto count = transferredBytes();
            if (!count) {
                break;
            }
            m_unread = {m_buffer.data(), *count};
        }
        const std::string_view piece = m_unread.substr(0, wanted - total);
        target += piece;
        total += piece.size();
        m_unread.remove_prefix(piece.size());
    }
    return total;
}

std::size_t Pipe::write(std::string_view bytes)
{
    if (isOpen() && !m_isTransferring) {
        const auto count = static_cast<DWORD>(bytes.copy(m_buffer.data(), pipeBytes));
        noteStart(::WriteFile(m_ourEnd.get(), m_buffer.data(), count, nullptr, &m_transfer));
    }
    return transferredBytes().value_or(0);
}

} // namespace ks::os
