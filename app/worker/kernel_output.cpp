#include "app/worker/kernel_output.h"

#include "core/runtime/protocol/messages.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <utility>

namespace ks::worker {

KernelOutput::KernelOutput()
{
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category(), "pipe");
    }
    m_pipe = ends[0];
    ::fcntl(m_pipe, F_SETFL, O_NONBLOCK);
    ::dup2(ends[1], STDOUT_FILENO);
    ::close(ends[1]);
    // A kernel that fills the pipe would wait for ever without a reader.
    m_reader = std::jthread([this](const std::stop_token& stop) {
        for (pollfd readable{m_pipe, POLLIN, 0}; !stop.stop_requested();) {
            if (::poll(&readable, 1, 200) > 0) {
                const std::scoped_lock lock(m_mutex);
                drain();
            }
        }
    });
}

void KernelOutput::drain()
{
    std::array<char, 65536> piece{};
    for (ssize_t count = 0; (count = ::read(m_pipe, piece.data(), piece.size())) > 0;) {
        const std::size_t room = runtime::maxKernelOutputBytes - m_printed.text.size();
        m_printed.text.append(piece.data(), std::min(room, static_cast<std::size_t>(count)));
        if (std::cmp_greater(count, room)) {
            m_printed.cut = true;
        }
    }
}

KernelOutput::Printed KernelOutput::take()
{
    static_cast<void>(std::fflush(stdout));
    const std::scoped_lock lock(m_mutex);
    drain();
    return std::exchange(m_printed, {});
}

} // namespace ks::worker
