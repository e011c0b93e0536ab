#include "core/caches/match/ascendcl_view.h"

#include "core/base/strings.h"

#include <utility>

namespace ks::caches {

std::optional<TensorFlag> TensorFlag::ofAttribute(std::string_view attribute)
{
    const auto words = split(attribute, ' ');
    if (words.size() != 3 || (words[0] != "input" && words[0] != "output")
        || (words[2] != memoryType && words[2] != constant)) {
        return std::nullopt;
    }
    const auto index = parseNumber<std::size_t>(words[1]);
    if (!index) {
        return std::nullopt;
    }
    return TensorFlag{
        .output = words[0] == "output", .tensor = *index, .name = words[2] == constant ? constant : memoryType};
}

std::string TensorFlag::attribute() const
{
    return (output ? "output " : "input ") + std::to_string(tensor) + " " + std::string(name);
}

tensor::TensorDesc absentInput()
{
    const tensor::Format reserved = tensor::Format::named("RESERVED");
    return {.format = reserved, .originFormat = reserved};
}

descriptor::Descriptor asAscendClSees(descriptor::Descriptor descriptor)
{
    const descriptor::AscendClDetails details = std::exchange(descriptor.ascendCl, {});
    std::vector<tensor::TensorDesc>& inputs = descriptor.tensors;
    for (const std::size_t position : details.absentInputs) {
        inputs.insert(inputs.begin() + static_cast<std::ptrdiff_t>(std::min(position, inputs.size())), absentInput());
    }
    for (const std::size_t position : details.constantInputs) {
        const TensorFlag flag{.tensor = position, .name = TensorFlag::constant};
        descriptor.attributes[flag.attribute()] = {std::int64_t{1}};
    }
    if (details.withoutStorageFormat) {
        // Only a single-operator model is compiled so, and it keeps the place of every input.
        descriptor.unrecorded.absentInputs = false;
        for (auto* tensors : {&descriptor.tensors, &descriptor.outputs}) {
            for (tensor::TensorDesc& tensor : *tensors) {
                tensor.originFormat = tensor.format;
                tensor.originShape = tensor.shape;
            }
        }
    }
    return descriptor;
}

std::optional<Text> whyAtcCannotServe(const descriptor::Descriptor& entry, RuleSet rules)
{
    if (entry.unrecorded.isCut()) {
        return Text::tr("the log cuts its calls short; ASCEND_GLOBAL_LOG_LEVEL=0 logs them whole");
    }
    for (const auto& attribute : entry.attributes) {
        if (const auto flag = TensorFlag::ofAttribute(attribute.first)) {
            return flag->name == TensorFlag::memoryType
                ? Text::tr("a tensor is in host memory, which a singleop file cannot say")
                : Text::tr("an input is a constant, whose value is not known here");
        }
    }
    if (!entry.binaries.empty() || !entry.scopeId.empty()) {
        return Text::tr("it has constants or a scope, which a singleop file would lose");
    }
    const auto setsStorage = [](const tensor::TensorDesc& tensor) {
        return tensor.storageFormatSet || tensor.format != tensor.originFormat;
    };
    if (rules == RuleSet::AscendCl
        && (std::ranges::any_of(entry.tensors, setsStorage) || std::ranges::any_of(entry.outputs, setsStorage))) {
        return Text::tr("its calls set a storage format, and atc records none in a model");
    }
    return std::nullopt;
}

} // namespace ks::caches
