#include "core/cache/shared_fields.h"

#include "core/cache/acl_view.h"

#include <array>
#include <charconv>

namespace ks {
namespace {

KnownExtent knownExtentOf(const Descriptor& descriptor)
{
    return {descriptor.unrecorded, descriptor.tensors.size(), descriptor.outputs.size()};
}

/// Gives the entry its absent inputs at the places where the request has them.
void alignAbsentInputs(Descriptor& entry, const Descriptor& request)
{
    std::erase_if(entry.tensors, [](const TensorDesc& tensor) { return tensor.isAbsent(); });
    for (std::size_t place = 0; place < request.tensors.size(); ++place) {
        if (request.tensors[place].isAbsent()) {
            const auto at = static_cast<std::ptrdiff_t>(std::min(place, entry.tensors.size()));
            entry.tensors.insert(entry.tensors.begin() + at, request.tensors[place]);
        }
    }
}

void keepWhatOtherKnows(Descriptor& descriptor, const Descriptor& other, const KnownExtent& known)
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

void blankUnrecorded(Descriptor& descriptor, const Unrecorded& unrecorded)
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
        for (TensorDesc& tensor : *tensors) {
            tensor.originFormat = tensor.format;
            tensor.originShape = tensor.shape;
            tensor.storageFormatSet = false;
        }
    }
}

} // namespace

bool KnownExtent::mayHaveMore(bool ofOutputs) const
{
    return unrecorded.cut == Unrecorded::Cut::InInputs || (ofOutputs && unrecorded.cut == Unrecorded::Cut::InOutputs);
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

bool pairsPresentInputs(const Unrecorded& entry, const Unrecorded& request)
{
    // A kernel table, which alone lacks origins, also spells absent inputs in its own way.
    return entry.absentInputs != request.absentInputs || entry.origins != request.origins;
}

Value withSixDigits(Value value)
{
    if (auto* list = std::get_if<Value::List>(&value.held)) {
        for (Value& element : *list) {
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

std::pair<Descriptor, Descriptor> sharedFields(Descriptor entry, Descriptor request)
{
    const KnownExtent ofEntry = knownExtentOf(entry);
    const KnownExtent ofRequest = knownExtentOf(request);
    if (pairsPresentInputs(entry.unrecorded, request.unrecorded)) {
        alignAbsentInputs(entry, request);
    }
    keepWhatOtherKnows(entry, request, ofRequest);
    keepWhatOtherKnows(request, entry, ofEntry);
    for (Descriptor* side : {&entry, &request}) {
        blankUnrecorded(*side, ofEntry.unrecorded);
        blankUnrecorded(*side, ofRequest.unrecorded);
        side->unrecorded = {.origins = ofEntry.unrecorded.origins || ofRequest.unrecorded.origins};
    }
    return {std::move(entry), std::move(request)};
}

} // namespace ks
