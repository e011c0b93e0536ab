#include "app/worker/channel.h"

#include "core/base/strings.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>

namespace ks::worker {

Channel::Channel()
    : m_input(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3))
    , m_output(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3))
{
    ::dup2(::open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    if (const char* limit = std::getenv(runtime::idleLimitVariable)) {
        if (const auto seconds = parseNumber<std::uint16_t>(limit)) {
            m_idleLimitMs = *seconds * 1000;
        }
    }
}

std::optional<std::string> Channel::read(std::uint64_t size) const
{
    std::string bytes;
    std::array<char, 65536> piece{};
    while (bytes.size() < size) {
        if (pollfd input{m_input, POLLIN, 0}; m_idleLimitMs >= 0 && ::poll(&input, 1, m_idleLimitMs) == 0) {
            return std::nullopt;
        }
        const ssize_t count =
            TEMP_FAILURE_RETRY(::read(m_input, piece.data(), std::min(piece.size(), size - bytes.size())));
        if (count <= 0) {
            return std::nullopt;
        }
        bytes.append(piece.data(), static_cast<std::size_t>(count));
    }
    return bytes;
}

std::optional<std::string> Channel::receive() const
{
    const auto head = read(runtime::frameHeadSize);
    if (!head) {
        return std::nullopt;
    }
    return read(numberAt<std::uint64_t>(*head, 0));
}

void Channel::send(const runtime::Reply& reply)
{
    const auto* hello = std::get_if<runtime::Hello>(&reply);
    const std::string frame = hello ? runtime::encodeGreeting(*hello) : runtime::encodeFrame(reply);
    const std::scoped_lock lock(m_sending);
    for (std::string_view rest = frame; !rest.empty();) {
        const ssize_t count = TEMP_FAILURE_RETRY(::write(m_output, rest.data(), rest.size()));
        if (count < 0) {
            ::_exit(1);
        }
        rest.remove_prefix(static_cast<std::size_t>(count));
    }
}

} // namespace ks::worker
