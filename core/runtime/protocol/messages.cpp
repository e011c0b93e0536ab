#include "core/runtime/protocol/messages.h"

namespace ks::runtime {

std::string encodeFrame(const WorkerRequest& request)
{
    return Encoder().frame(request);
}

std::string encodeFrame(const Reply& reply)
{
    std::string frame = Encoder().frame(reply);
    if (std::holds_alternative<Hello>(reply)) {
        return frame.append(magicWord);
    }
    frame += '\n';
    const std::uint64_t size = frame.size() - frameHeadSize;
    std::memcpy(frame.data(), &size, frameHeadSize);
    return frame;
}

Result<WorkerRequest> decodeRequest(std::string_view body)
{
    return Decoder(body).message<WorkerRequest>();
}

Result<Reply> decodeReply(std::string_view body)
{
    if (body.ends_with('\n')) {
        body.remove_suffix(1);
    }
    return Decoder(body).message<Reply>();
}

} // namespace ks::runtime
