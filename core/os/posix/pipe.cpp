#include "core/os/posix/pipe.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

namespace ks::os {
namespace {

void closeDescriptor(int& descriptor)
{
    if (descriptor >= 0) {
        ::close(std::exchange(descriptor, -1));
    }
}

/// Writing to a child that has crashed must fail, and not end this program too. The signal is caught and not ignored,
/// since the programs that we start would inherit that.
void surviveBrokenPipes()
{
    struct sigaction action{};
    ::sigaction(SIGPIPE, nullptr, &action);
    if (action.sa_handler == SIG_DFL) {
        action.sa_handler = [](int /*signal*/) {};
        action.sa_flags = SA_RESTART;
        ::sigaction(SIGPIPE, &action, nullptr);
    }
}

} // namespace

Pipe::~Pipe()
{
    closeOurEnd();
    closeChildsEnd();
}

bool Pipe::open(Direction direction)
{
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
        return false;
    }
    m_ourEnd = ends[0];
    m_childsEnd = ends[1];
    if (direction == Direction::ToChild) {
        std::swap(m_ourEnd, m_childsEnd);
        surviveBrokenPipes();
    }
    return ::fcntl(m_ourEnd, F_SETFL, O_NONBLOCK) == 0;
}

void Pipe::closeOurEnd()
{
    closeDescriptor(m_ourEnd);
}

void Pipe::closeChildsEnd()
{
    closeDescriptor(m_childsEnd);
}

std::size_t Pipe::read(std::string& target, std::uint64_t most)
{
    int waiting = 0;
    if (m_ourEnd < 0 || most == 0 || ::ioctl(m_ourEnd, FIONREAD, &waiting) != 0) {
        return 0;
    }
    // Only a read tells an empty pipe from one that has ended, so at least one byte is asked for.
    const std::size_t wanted = std::clamp<std::uint64_t>(waiting, 1, most);
    const std::size_t before = target.size();
    target.resize(before + wanted);
    const ssize_t count = TEMP_FAILURE_RETRY(::read(m_ourEnd, &target[before], wanted));
    if (count == 0) {
        closeOurEnd();
    }
    target.resize(before + static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    return target.size() - before;
}

std::size_t Pipe::write(std::string_view bytes)
{
    if (m_ourEnd < 0) {
        return 0;
    }
    const ssize_t count = TEMP_FAILURE_RETRY(::write(m_ourEnd, bytes.data(), bytes.size()));
    if (count >= 0) {
        return static_cast<std::size_t>(count);
    }
    if (errno != EAGAIN) {
        closeOurEnd();
    }
    return 0;
}

} // namespace ks::os
