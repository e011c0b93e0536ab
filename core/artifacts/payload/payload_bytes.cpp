#include "core/artifacts/payload/payload_bytes.h"

#include "core/artifacts/payload/payload_source.h"

#include <nlohmann/json.hpp>

namespace ks::artifacts {

Result<PayloadBytesResult> payloadBytes(const PayloadBytesRequest& request, const Task& task)
{
    KS_TRY(found, findPayload(request.file, request.name, WithoutName::WholeFile, task));
    const ByteRange whole = found.slice.range;
    const ByteRange wanted = request.range;
    if (wanted.offset > whole.size) {
        return fail(ErrorKind::Usage,
            Text::tr("--offset takes 0 to %1, and --length 0 to %2", whole.size, PayloadBytesRequest::maxLength));
    }
    const ByteRange range{whole.offset + wanted.offset, std::min(wanted.size, whole.size - wanted.offset)};
    KS_TRY(bytes, os::readSlice(found.slice.at(range), PayloadBytesRequest::maxLength));
    return PayloadBytesResult{wanted.offset, std::move(bytes)};
}

text::JsonOut toJson(const PayloadBytesResult& result)
{
    return {{"offset", result.offset}, {"hex", toHex(result.bytes)}};
}

present::CommandLine commandLine(const PayloadBytesRequest& request)
{
    present::CommandLine command("payload");
    command.file(request.file);
    if (request.name) {
        command.operand(*request.name);
    }
    return command.flag("--hex").number("--offset", request.range.offset).number("--length", request.range.size);
}

} // namespace ks::artifacts
