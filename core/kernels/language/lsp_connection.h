#pragma once

#include "core/os/child_process.h"
#include "core/text/json.h"

#include <functional>

namespace ks::kernels {

/// JSON-RPC with a language server, over its standard streams. Use it from one thread.
class LspConnection {
public:
    using OnResult = std::function<void(const text::Json& result)>;
    using OnNotification = std::function<void(const std::string& method, const text::Json& parameters)>;

    static Result<LspConnection> start(const os::Invocation& server, OnNotification onNotification);

    void notify(std::string_view method, text::JsonOut parameters);
    /// A refusal arrives as a null result.
    void request(std::string_view method, text::JsonOut parameters, OnResult onResult);
    /// Hands on one message, if one comes by the deadline. Fails once the server has ended, or is out of step.
    Result<bool> receive(os::Deadline deadline, const Task& task);
    bool awaitsResults() const { return !m_awaited.empty(); }

private:
    void send(const text::JsonOut& message);
    void dispatch(const text::Json& message);

    std::unique_ptr<os::ChildProcess> m_process;
    OnNotification m_onNotification;
    std::map<std::int64_t, OnResult> m_awaited;
    std::int64_t m_requests = 0;
    /// The part of a message that has come so far, and the size of its body once its head is whole.
    std::string m_received;
    std::optional<std::uint64_t> m_bodyBytes;
};

} // namespace ks::kernels
