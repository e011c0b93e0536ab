#include "resources/makers/artifact_maker.h"

#include "core/base/strings.h"
#include "core/os/sha256.h"

#include <nlohmann/json.hpp>

namespace ks::make {
namespace {

text::JsonOut tensorsJson(const std::vector<tensor::TensorDesc>& tensors)
{
    text::JsonOut list = text::JsonOut::array();
    for (const tensor::TensorDesc& tensor : tensors) {
        text::JsonOut json{{"index", list.size()}, {"dtype", lowered(tensor.dtype.name().substr(3))},
            {"format", tensor.format.name()}, {"shape", tensor.shape}, {"paramType", "required"}};
        for (const tensor::DimRange& range : tensor.shapeRange) {
            json["shape_range"].push_back({range.low, range.high});
        }
        list.push_back(std::move(json));
    }
    return list;
}

} // namespace

std::string store(artifacts::StoreKind kind, const std::vector<Item>& items)
{
    const auto word = [](std::size_t value) {
        std::string bytes;
        appendNumber(bytes, static_cast<std::uint32_t>(value));
        return bytes;
    };
    const bool libraries = kind == artifacts::StoreKind::Libraries;
    return (libraries ? word(items.size()) : "") + joined(items, "", [&](const Item& item) {
        return word(artifacts::storeItemMagic) + word(item.name.size() + std::size_t{item.type} * 0x10000)
            + (libraries ? word(item.vendor.size()) : "") + word(item.payload.size()) + item.name + item.vendor
            + item.payload;
    });
}

text::JsonOut packJson(const std::string& name, const std::string& binary, const descriptor::Descriptor& descriptor)
{
    text::JsonOut json{{"binFileName", name}, {"binFileSuffix", ".o"}, {"blockDim", 8}, {"coreType", "VectorCore"},
        {"kernelName", name + "__kernel0"}, {"magic", "RT_DEV_BINARY_MAGIC_ELF_AIVEC"}, {"opParaSize", 0},
        {"parameters", text::JsonOut(descriptor.tensors.size() + descriptor.outputs.size(), nullptr)},
        {"sha256", os::sha256(binary)}};
    if (!descriptor.opType.empty()) {
        json["supportInfo"] = {{"inputs", tensorsJson(descriptor.tensors)},
            {"outputs", tensorsJson(descriptor.outputs)},
            {"simplifiedKey", text::JsonOut::array({descriptor.opType + "/d=0,p=0"})}};
    }
    return json;
}

} // namespace ks::make
