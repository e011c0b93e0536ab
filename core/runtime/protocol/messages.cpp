#include "core/runtime/protocol/messages.h"

namespace ks::runtime {

std::string encodeFrame(const WorkerRequest& request)
{
    return Encoder().frame(request);
}

std::string encodeFrame(const Reply& reply)
{
    std::string frame = Encoder().frame(reply) + '\n';
    const std::uint64_t size = frame.size() - frameHeadSize;
    std::memcpy(frame.data(), &size, frameHeadSize);
    return frame;
}

std::string encodeGreeting(const Hello& hello)
{
    return Encoder().frame(Reply(hello)).append(magicWord);
}

Result<WorkerRequest> decodeRequest(std::string_view body)
{
    return Decoder(body).message<WorkerRequest>();
}

Result<Reply> decodeReply(std::string_view body)
{
    if (!body.ends_with('\n')) {
        return fail(ErrorKind::Crash, Text::tr("a message between Kernelscope and its worker is garbled"));
    }
    return Decoder(body.substr(0, body.size() - 1)).message<Reply>();
}

} // namespace ks::runtime
