#include "core/runtime/protocol/messages.h"

namespace ks::runtime {

std::string encodeFrame(const WorkerRequest& request)
{
    return Encoder().frame(request);
}

std::string encodeFrame(const Reply& reply)
{
    return Encoder().frame(reply);
}

Result<WorkerRequest> decodeRequest(std::string_view body)
{
    return Decoder(body).message<WorkerRequest>();
}

Result<Reply> decodeReply(std::string_view body)
{
    return Decoder(body).message<Reply>();
}

} // namespace ks::runtime
