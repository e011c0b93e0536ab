#pragma once

#include "core/os/bare/windows/win32.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace ks::os {

/// A pipe between this program and a child. No call on our end ever waits: each starts a transfer, or takes the result
/// of the last.
class Pipe {
public:
    enum class Direction : std::uint8_t { ToChild, FromChild };

    Pipe() = default;
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe();

    /// False, with the last error set, if the system has none to give.
    bool open(Direction direction);
    bool isOpen() const { return m_ourEnd != nullptr; }
    HANDLE childsEnd() const { return m_childsEnd.get(); }
    /// It is set when a transfer is complete, and until the next one starts.
    HANDLE event() const { return m_event.get(); }
    void closeOurEnd();
    void closeChildsEnd() { m_childsEnd.reset(); }

    /// Appends what has arrived, up to `most` bytes, and gives their number. Closes our end after the last byte.
    std::size_t read(std::string& target, std::uint64_t most);
    /// Gives the number of bytes that have gone. Closes our end if the child reads no more.
    std::size_t write(std::string_view bytes);

private:
    void noteStart(BOOL isComplete);
    /// Nothing while the transfer goes on, and if it has failed.
    std::optional<DWORD> transferredBytes();

    Handle m_ourEnd;
    Handle m_childsEnd;
    Handle m_event;
    OVERLAPPED m_transfer{};
    bool m_isTransferring = false;
    std::vector<char> m_buffer;
    /// What has arrived in the buffer and is still to be handed out.
    std::string_view m_unread;
};

} // namespace ks::os
