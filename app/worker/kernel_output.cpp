#include "app/worker/kernel_output.h"

#include "app/worker/system.h"
#include "core/runtime/protocol/messages.h"

#include <array>
#include <cstdio>
#include <utility>

namespace ks::worker {

KernelOutput::KernelOutput()
    : m_pipe(pipeOwnOutput())
{
    // A kernel that fills the pipe would wait for ever without a reader.
    m_reader = std::jthread([this](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            if (awaitBytes(m_pipe, std::chrono::milliseconds(200))) {
                const std::scoped_lock lock(m_mutex);
                drain();
            }
        }
    });
}

void KernelOutput::drain()
{
    std::array<char, 65536> piece{};
    for (std::size_t count = 0; awaitBytes(m_pipe, {}) && (count = readSome(m_pipe, piece)) > 0;) {
        const std::size_t room = runtime::maxKernelOutputBytes - m_printed.text.size();
        m_printed.text.append(piece.data(), std::min(room, count));
        if (count > room) {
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
