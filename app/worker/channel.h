#pragma once

#include "core/runtime/protocol/messages.h"

#include <mutex>

namespace ks::worker {

/// The two pipes to the client. They are moved off standard input and output, where a kernel's printf goes.
class Channel {
public:
    Channel();

    int inputDescriptor() const { return m_input; }
    /// The body of the next message, or nothing once the input has ended or has been silent past the idle limit.
    std::optional<std::string> receive() const;
    /// May be called from any thread.
    void send(const runtime::Reply& reply);

private:
    std::optional<std::string> read(std::uint64_t size) const;

    int m_input;
    int m_output;
    int m_idleLimitMs = -1;
    std::mutex m_sending;
};

} // namespace ks::worker
