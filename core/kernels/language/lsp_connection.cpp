#include "core/kernels/language/lsp_connection.h"

#include "core/base/strings.h"

namespace ks::kernels {

Result<LspConnection> LspConnection::start(const os::Invocation& server, OnNotification onNotification)
{
    LspConnection connection;
    KS_SET(connection.m_process, os::ChildProcess::start(server));
    connection.m_onNotification = std::move(onNotification);
    return connection;
}

void LspConnection::send(const text::JsonOut& message)
{
    const std::string body = text::oneLine(message);
    m_process->write("Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body);
}

void LspConnection::notify(std::string_view method, text::JsonOut parameters)
{
    send({{"jsonrpc", "2.0"}, {"method", method}, {"params", std::move(parameters)}});
}

void LspConnection::request(std::string_view method, text::JsonOut parameters, OnResult onResult)
{
    m_awaited[++m_requests] = std::move(onResult);
    send({{"jsonrpc", "2.0"}, {"id", m_requests}, {"method", method}, {"params", std::move(parameters)}});
}

void LspConnection::dispatch(const text::Json& message)
{
    static const text::Json nothing;
    const auto method = text::asString(text::member(message, "method"));
    const text::Json* id = text::member(message, "id");
    const text::Json* content = text::member(message, method ? "params" : "result");
    if (method && id) {
        // The server waits for an answer to its own requests.
        send({{"jsonrpc", "2.0"}, {"id", *id}, {"result", nullptr}});
    } else if (method) {
        m_onNotification(*method, content ? *content : nothing);
    } else if (const auto awaited = m_awaited.extract(text::asInteger(id).value_or(0))) {
        awaited.mapped()(content ? *content : nothing);
    }
}

Result<bool> LspConnection::receive(os::Deadline deadline, const Task& task)
{
    constexpr std::size_t longestHead = 1024;
    const auto garbled = [] { return fail(ErrorKind::Crash, Text::tr("its answer is garbled")); };
    while (!m_bodyBytes || m_received.size() < *m_bodyBytes) {
        const auto outcome =
            m_process->read(m_bodyBytes ? *m_bodyBytes - m_received.size() : 1, m_received, deadline, task);
        if (outcome == os::ChildProcess::Outcome::Ended) {
            return fail(ErrorKind::Crash, Text::tr("it ended with %1", os::endText(m_process->ending())));
        }
        if (outcome != os::ChildProcess::Outcome::Done) {
            return false;
        }
        if (!m_bodyBytes && (m_received.ends_with("\r\n\r\n") || m_received.size() > longestHead)) {
            const std::string head = lowered(std::exchange(m_received, {}));
            m_bodyBytes =
                parseNumber<std::uint64_t>(leadingDigits(trimmed(after(head, "content-length:").value_or(""))));
            if (m_bodyBytes.value_or(UINT64_MAX) > text::maxJsonBytes) {
                return garbled();
            }
        }
    }
    m_bodyBytes.reset();
    const auto message = text::parseJson(std::exchange(m_received, {}));
    if (!message) {
        return garbled();
    }
    dispatch(*message);
    return true;
}

} // namespace ks::kernels
