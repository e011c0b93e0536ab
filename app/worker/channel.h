#pragma once

#include "app/worker/system.h"
#include "core/runtime/protocol/messages.h"

#include <mutex>

namespace ks::worker {

/// The two pipes to the client. They are moved off standard input and output, where a kernel's printf goes.
class Channel {
public:
    Channel();

    int inputDescriptor() const { return m_pipes.input; }
    /// The body of the next message, or nothing once the input has ended or has been silent past the idle limit.
    std::optional<std::string> receive() const;
    /// May be called from any thread.
    void send(const runtime::Reply& reply);

private:
    std::optional<std::string> read(std::uint64_t size) const;

    ClientPipes m_pipes = takeClientPipes();
    std::optional<std::chrono::seconds> m_idleLimit;
    std::mutex m_sending;
};

} // namespace ks::worker
