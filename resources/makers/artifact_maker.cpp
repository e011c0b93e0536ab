#include "resources/makers/artifact_maker.h"

#include "core/base/strings.h"
#include "core/platform/sha256.h"

#include <nlohmann/json.hpp>

namespace ks::make {
namespace {

JsonOut tensorsJson(const std::vector<TensorDesc>& tensors)
{
    JsonOut list = JsonOut::array();
    for (const TensorDesc& tensor : tensors) {
        JsonOut json{{"index", list.size()}, {"dtype", lowered(tensor.dtype.name().substr(3))},
            {"format", tensor.format.name()}, {"shape", tensor.shape}, {"paramType", "required"}};
        for (const DimRange& range : tensor.shapeRange) {
            json["shape_range"].push_back({range.low, range.high});
        }
        list.push_back(std::move(json));
    }
    return list;
}

} // namespace

std::string store(StoreKind kind, const std::vector<Item>& items)
{
    const auto word = [](std::size_t value) {
        std::string bytes;
        appendNumber(bytes, static_cast<std::uint32_t>(value));
        return bytes;
    };
    const bool libraries = kind == StoreKind::Libraries;
    return (libraries ? word(items.size()) : "") + joined(items, "", [&](const Item& item) {
        return word(storeItemMagic) + word(item.name.size() + std::size_t{item.type} * 0x10000)
            + (libraries ? word(item.vendor.size()) : "") + word(item.payload.size()) + item.name + item.vendor
            + item.payload;
    });
}

JsonOut packJson(const std::string& name, const std::string& binary, const Descriptor& descriptor)
{
    JsonOut json{{"binFileName", name}, {"binFileSuffix", ".o"}, {"blockDim", 8}, {"coreType", "VectorCore"},
        {"kernelName", name + "__kernel0"}, {"magic", "RT_DEV_BINARY_MAGIC_ELF_AIVEC"}, {"opParaSize", 0},
        {"parameters", JsonOut(descriptor.tensors.size() + descriptor.outputs.size(), nullptr)},
        {"sha256", sha256(binary)}};
    if (!descriptor.opType.empty()) {
        json["supportInfo"] = {{"inputs", tensorsJson(descriptor.tensors)},
            {"outputs", tensorsJson(descriptor.outputs)},
            {"simplifiedKey", JsonOut::array({descriptor.opType + "/d=0,p=0"})}};
    }
    return json;
}

} // namespace ks::make
