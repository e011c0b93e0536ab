#include "app/worker/channel.h"

#include "core/base/strings.h"

#include <array>

namespace ks::worker {

Channel::Channel()
{
    if (const char* limit = std::getenv(runtime::idleLimitVariable)) {
        if (const auto seconds = parseNumber<std::uint16_t>(limit)) {
            m_idleLimit.emplace(*seconds);
        }
    }
}

std::optional<std::string> Channel::read(std::uint64_t size) const
{
    std::string bytes;
    std::array<char, 65536> piece{};
    while (bytes.size() < size) {
        if (m_idleLimit && !awaitBytes(m_pipes.input, *m_idleLimit)) {
            return std::nullopt;
        }
        const std::size_t count =
            readSome(m_pipes.input, std::span(piece).first(std::min(piece.size(), size - bytes.size())));
        if (count == 0) {
            return std::nullopt;
        }
        bytes.append(piece.data(), count);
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
        const std::size_t count = writeSome(m_pipes.output, rest);
        if (count == 0) {
            exitAtOnce(1);
        }
        rest.remove_prefix(count);
    }
}

} // namespace ks::worker
