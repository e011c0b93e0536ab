#pragma once

#include <cstdint>
#include <string>

namespace ks::os {

/// A pipe between this program and a child. No call on our end ever waits.
class Pipe {
public:
    enum class Direction : std::uint8_t { ToChild, FromChild };

    Pipe() = default;
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe();

    /// False, with errno set, if the system has none to give.
    bool open(Direction direction);
    /// A descriptor, or -1 once it is closed.
    int ourEnd() const { return m_ourEnd; }
    int childsEnd() const { return m_childsEnd; }
    void closeOurEnd();
    void closeChildsEnd();

    /// Appends what has arrived, up to `most` bytes, and gives their number. Closes our end after the last byte.
    std::size_t read(std::string& target, std::uint64_t most = UINT64_MAX);
    /// Gives the number of bytes that fitted. Closes our end if the child reads no more.
    std::size_t write(std::string_view bytes);

private:
    int m_ourEnd = -1;
    int m_childsEnd = -1;
};

} // namespace ks::os
