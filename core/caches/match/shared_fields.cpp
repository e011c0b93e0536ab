#include "core/caches/match/shared_fields.h"

#include "core/caches/match/ascendcl_view.h"

#include <array>
#include <charconv>

namespace ks::caches {
namespace {

KnownExtent knownExtentOf(const descriptor::Descriptor& descriptor)
{
    return {descriptor.unrecorded, descriptor.tensors.size(), descriptor.outputs.size()};
}

/// Gives the entry its absent inputs at the places where the request has them.
void alignAbsentInputs(descriptor::Descriptor& entry, const descriptor::Descriptor& request)
{
    std::erase_if(entry.tensors, [](const tensor::TensorDesc& tensor) { return tensor.isAbsent(); });
    for (std::size_t position = 0; position < request.tensors.size(); ++position) {
        if (request.tensors[position].isAbsent()) {
            const auto at = static_cast<std::ptrdiff_t>(std::min(position, entry.tensors.size()));
            entry.tensors.insert(entry.tensors.begin() + at, request.tensors[position]);
        }
    }
}

void keepWhatOtherKnows(
    descriptor::Descriptor& descriptor, const descriptor::Descriptor& other, const KnownExtent& known)
{
    if (known.mayHaveMore(false)) {
        descriptor.tensors.resize(std::min(descriptor.tensors.size(), other.tensors.size()));
    }
    if (known.mayHaveMore(true)) {
        descriptor.outputs.resize(std::min(descriptor.outputs.size(), other.outputs.size()));
    }
    std::erase_if(descriptor.attributes,
        [&](const auto& each) { return !other.attributes.contains(each.first) && known.mayHave(each.first); });
}

void blankUnrecorded(descriptor::Descriptor& descriptor, const descriptor::Unrecorded& unrecorded)
{
    if (unrecorded.constants) {
        descriptor.binaries.clear();
        descriptor.scopeId.clear();
    }
    if (unrecorded.attributeTypes) {
        for (auto& attribute : descriptor.attributes) {
            attribute.second = withSixDigits(std::move(attribute.second));
        }
    }
    if (!unrecorded.origins) {
        return;
    }
    for (auto* tensors : {&descriptor.tensors, &descriptor.outputs}) {
        for (tensor::TensorDesc& tensor : *tensors) {
            tensor.originFormat = tensor.format;
            tensor.originShape = tensor.shape;
            tensor.storageFormatSet = false;
        }
    }
}

} // namespace

bool KnownExtent::mayHaveMore(bool ofOutputs) const
{
    return unrecorded.cut == descriptor::Unrecorded::Cut::InInputs
        || (ofOutputs && unrecorded.cut == descriptor::Unrecorded::Cut::InOutputs);
}

bool KnownExtent::mayHave(std::string_view attribute) const
{
    if (unrecorded.attributes) {
        return true;
    }
    if (!unrecorded.isCut()) {
        return false;
    }
    // A tensor's flags end its text, so only those of the last one before the cut can be lost.
    const auto flag = TensorFlag::ofAttribute(attribute);
    return !flag || (mayHaveMore(flag->output) && flag->tensor + 1 >= (flag->output ? outputs : inputs));
}

bool pairsPresentInputs(const descriptor::Unrecorded& entry, const descriptor::Unrecorded& request)
{
    // A kernel table, which alone lacks origins, also spells absent inputs in its own way.
    return entry.absentInputs != request.absentInputs || entry.origins != request.origins;
}

descriptor::Value withSixDigits(descriptor::Value value)
{
    if (auto* list = std::get_if<descriptor::Value::List>(&value.held)) {
        for (descriptor::Value& element : *list) {
            element = withSixDigits(std::move(element));
        }
    } else if (auto* real = std::get_if<double>(&value.held)) {
        std::array<char, 32> text{};
        const char* end =
            std::to_chars(text.data(), text.data() + text.size(), *real, std::chars_format::general, 6).ptr;
        std::from_chars(text.data(), end, *real);
    }
    return value;
}

std::pair<descriptor::Descriptor, descriptor::Descriptor> sharedFields(
    descriptor::Descriptor entry, descriptor::Descriptor request)
{
    const KnownExtent ofEntry = knownExtentOf(entry);
    const KnownExtent ofRequest = knownExtentOf(request);
    if (pairsPresentInputs(entry.unrecorded, request.unrecorded)) {
        alignAbsentInputs(entry, request);
    }
    keepWhatOtherKnows(entry, request, ofRequest);
    keepWhatOtherKnows(request, entry, ofEntry);
    for (descriptor::Descriptor* side : {&entry, &request}) {
        blankUnrecorded(*side, ofEntry.unrecorded);
        blankUnrecorded(*side, ofRequest.unrecorded);
        side->unrecorded = {.origins = ofEntry.unrecorded.origins || ofRequest.unrecorded.origins};
    }
    return {std::move(entry), std::move(request)};
}

} // namespace ks::caches
