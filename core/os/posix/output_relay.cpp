#include "core/os/output_relay.h"
#include "core/base/native_path.h"
#include "core/os/child_process.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <system_error>
#include <termios.h>
#include <tuple>
#include <unistd.h>
#include <utility>

namespace ks::os {
namespace {

bool leadToOnePlace(int first, int second)
{
    struct stat one{};
    struct stat other{};
    return ::fstat(first, &one) == 0 && ::fstat(second, &other) == 0 && one.st_dev == other.st_dev
        && one.st_ino == other.st_ino;
}

} // namespace

Result<std::unique_ptr<OutputRelay>> OutputRelay::start(const Path& file, const Path& log, Filter filter)
{
    std::unique_ptr<OutputRelay> made(new OutputRelay);
    made->m_target = file.empty() ? ::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3)
                                  : ::open(file.utf8().c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (made->m_target < 0 || !made->openEnds()) {
        return badInput(
            Text::tr("the program's output cannot be passed on: %1", std::generic_category().message(errno)), {file});
    }
    made->m_log.open(toNative(log), std::ios::binary);
    made->m_takesErrors = !file.empty() || leadToOnePlace(STDOUT_FILENO, STDERR_FILENO);
    made->m_thread = std::jthread([relay = made.get(), filter = std::move(filter)](
                                      const std::stop_token& ended) { relay->relay(ended, filter); });
    return made;
}

OutputRelay::~OutputRelay()
{
    ::close(m_childsEnd);
    if (m_thread.joinable()) {
        m_thread.request_stop();
        m_thread.join();
    }
    ::close(m_ourEnd);
    ::close(m_target);
}

std::map<int, int> OutputRelay::childsDescriptors() const
{
    std::map<int, int> descriptors{{STDOUT_FILENO, m_childsEnd}};
    if (m_takesErrors) {
        descriptors[STDERR_FILENO] = m_childsEnd;
    }
    return descriptors;
}

bool OutputRelay::finish()
{
    ::close(std::exchange(m_childsEnd, -1));
    m_thread.request_stop();
    m_thread.join();
    if (m_ourEnd < 0) {
        return true;
    }
    // A shell gives a job in the background no standard input, unless it is told to.
    const Invocation copier{.program = "/bin/sh",
        .arguments = {"-c", "exec 3<&0; cat <&3 &"},
        .streams = OutputToFile{"/dev/null"},
        .descriptors = {{STDIN_FILENO, m_ourEnd}, {STDOUT_FILENO, m_target}}};
    std::ignore = runToEnd(copier, {});
    return false;
}

bool OutputRelay::openEnds()
{
    termios modes{};
    if (::tcgetattr(m_target, &modes) != 0) {
        std::array<int, 2> ends{-1, -1};
        const bool isOpen = ::pipe2(ends.data(), O_CLOEXEC) == 0;
        m_ourEnd = ends[0];
        m_childsEnd = ends[1];
        return isOpen;
    }
    std::array<char, 64> name{};
    m_ourEnd = ::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (m_ourEnd < 0 || ::unlockpt(m_ourEnd) != 0 || ::ptsname_r(m_ourEnd, name.data(), name.size()) != 0) {
        return false;
    }
    m_childsEnd = ::open(name.data(), O_RDWR | O_NOCTTY | O_CLOEXEC);
    // The real terminal turns newlines into two bytes, so this one must not.
    modes.c_oflag &= ~static_cast<tcflag_t>(OPOST);
    if (winsize size{}; ::ioctl(m_target, TIOCGWINSZ, &size) == 0) {
        ::ioctl(m_childsEnd, TIOCSWINSZ, &size);
    }
    return ::tcsetattr(m_childsEnd, TCSANOW, &modes) == 0;
}

void OutputRelay::relay(const std::stop_token& programEnded, const Filter& filter)
{
    // Signals are for the thread that waits for the program, and a reader that has gone must not end this one.
    sigset_t all;
    ::sigfillset(&all);
    ::pthread_sigmask(SIG_BLOCK, &all, nullptr);

    constexpr int pauseMs = 100;
    // Once the program has ended, no more of its output can be waiting than a pipe holds.
    constexpr std::size_t mostAfterEnd = 1U << 20U;
    constexpr int mostReadsAfterEnd = 256;
    std::string piece(mostAfterEnd, '\0');
    for (int readsAfterEnd = 0; readsAfterEnd < mostReadsAfterEnd;) {
        const bool hasEnded = programEnded.stop_requested();
        pollfd watched{.fd = m_ourEnd, .events = POLLIN};
        const bool isReady = ::poll(&watched, 1, pauseMs) > 0;
        const ssize_t count = isReady ? ::read(m_ourEnd, piece.data(), piece.size()) : 0;
        if (count <= 0 && (isReady || hasEnded)) {
            if (isReady) {
                ::close(std::exchange(m_ourEnd, -1));
            }
            break;
        }
        if (!passOn(filter({piece.data(), static_cast<std::size_t>(count)}))) {
            // The program learns that its reader has gone, as it would alone.
            ::close(std::exchange(m_ourEnd, -1));
            return;
        }
        if (hasEnded) {
            ++readsAfterEnd;
        }
    }
    passOn(filter({}));
}

bool OutputRelay::passOn(const Parts& parts)
{
    m_log << parts.log << std::flush;
    for (std::string_view bytes = parts.own; !bytes.empty();) {
        const ssize_t count = ::write(m_target, bytes.data(), bytes.size());
        if (pollfd watched{.fd = m_target, .events = POLLOUT}; count < 0 && errno == EAGAIN) {
            ::poll(&watched, 1, -1);
        } else if (count < 0) {
            return false;
        } else {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        }
    }
    return true;
}

} // namespace ks::os
