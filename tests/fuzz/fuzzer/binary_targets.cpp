#include "core/kernels/device/device_report.h"
#include "core/runtime/protocol/messages.h"
#include "core/tensor/host_tensor.h"
#include "tests/fuzz/fuzzer/harness.h"
#include "tests/fuzz/fuzzer/targets.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace ks::fuzz {
namespace {

template <class Message>
bool decodedFrom(const Result<Message>& message, std::string_view body)
{
    require(!message || runtime::encodeFrame(*message).substr(runtime::frameHeadSize) == body,
        "a message has one encoding");
    return succeeded(message);
}

} // namespace

void npy(std::string_view input)
{
    const auto tensor = tensor::parseNpy(input);
    if (!succeeded(tensor)) {
        return;
    }
    require(tensor->bytes.size()
            == std::accumulate(
                tensor->shape.begin(), tensor->shape.end(), tensor::sizeOf(tensor->type), std::multiplies()),
        "a tensor has the bytes of its shape");
    const auto again = tensor::parseNpy(tensor::npyHeader(*tensor) + tensor->bytes);
    require(again && again->type == tensor->type && again->shape == tensor->shape && again->bytes == tensor->bytes,
        "a tensor reads back as it was written");
    if (tensor->count() > 0) {
        require(
            !tensor::elementText(tensor->type, tensor->element(tensor->count() - 1)).empty(), "a value can be shown");
    }
}

void messages(std::string_view input)
{
    decodedFrom(runtime::decodeRequest(input), input);
    const auto reply = runtime::decodeReply(input);
    if (!decodedFrom(reply, input)) {
        return;
    }
    if (const auto* refused = std::get_if<runtime::Refused>(&*reply)) {
        refused->message.english();
    } else if (const auto* list = std::get_if<runtime::DeviceList>(&*reply)) {
        show(kernels::devicesReport(list->devices));
        for (const runtime::DeviceInfo& device : list->devices) {
            show(kernels::toJson(device));
            require(device.bytesPastCache() > 0, "some size passes the cache");
        }
    }
}

} // namespace ks::fuzz
