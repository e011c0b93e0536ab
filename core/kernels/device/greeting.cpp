#include "core/kernels/device/greeting.h"

#include "core/base/strings.h"
#include "core/os/file.h"
#include "core/runtime/protocol/messages.h"
#include "core/text/text_codec.h"

namespace ks::kernels {
namespace {

/// The version in a Hello with which these bytes end.
std::optional<std::uint32_t> helloAtEndOf(std::string_view bytes)
{
    const std::string own = runtime::Encoder().frame(runtime::Reply(runtime::Hello()));
    if (bytes.size() < own.size()) {
        return std::nullopt;
    }
    bytes = bytes.substr(bytes.size() - own.size());
    const std::size_t versionAt = own.size() - sizeof(std::uint32_t);
    if (!bytes.starts_with(own.substr(0, versionAt))) {
        return std::nullopt;
    }
    return numberAt<std::uint32_t>(bytes, versionAt);
}

} // namespace

Greeting awaitGreeting(os::ChildProcess& process, os::Deadline deadline, const Task& task)
{
    using enum os::ChildProcess::Outcome;
    constexpr std::uint64_t mostBytes = os::mebibyte + 64;
    Greeting greeting;
    std::string& bytes = greeting.noise;
    while (bytes.size() < mostBytes) {
        // The workers of protocols 1 to 6 have no magic word, and fall silent after their Hello.
        const os::Deadline pause = std::min(deadline, std::chrono::steady_clock::now() + std::chrono::seconds(2));
        greeting.outcome = process.read(1, bytes, pause, task);
        if (bytes.ends_with(runtime::magicWord)) {
            greeting.version =
                helloAtEndOf(std::string_view(bytes).substr(0, bytes.size() - runtime::magicWord.size()));
        } else if (greeting.outcome == TimedOut && helloAtEndOf(bytes) < runtime::protocolVersion) {
            greeting.version = helloAtEndOf(bytes);
        }
        if (greeting.version || greeting.outcome == Ended || greeting.outcome == Stopped
            || (greeting.outcome == TimedOut && pause == deadline)) {
            break;
        }
    }
    return greeting;
}

std::string excerptOf(std::string_view output)
{
    constexpr std::size_t eachEnd = 500;
    output = trimmed(output);
    if (output.size() <= 2 * eachEnd) {
        return text::printableLines(output);
    }
    return text::printableLines(output.substr(0, eachEnd)) + " … "
        + text::printableLines(output.substr(output.size() - eachEnd));
}

} // namespace ks::kernels
