#include "core/kernels/launch/launch_rules.h"

#include "core/base/strings.h"
#include "core/kernels/device/foreign_options.h"
#include "core/kernels/launch/signature.h"

#include <algorithm>

namespace ks::kernels {
namespace {

using Space = runtime::Parameter::Space;

Failure refuse(Text why)
{
    return fail(ErrorKind::Launch, std::move(why));
}

long double productOf(const runtime::WorkSize& size)
{
    long double product = 1;
    for (const std::uint64_t each : size) {
        product *= each;
    }
    return product;
}

std::optional<Text> valueMisfit(const runtime::ValueArgument& value, const runtime::Parameter& parameter)
{
    const auto type = builtInType(parameter.type);
    if (!type) {
        return std::nullopt;
    }
    const std::uint64_t bytes = tensor::sizeOf(type->element) * type->roomLanes();
    if (value.type
        && (tensor::isFloat(*value.type) != tensor::isFloat(type->element)
            || tensor::sizeOf(*value.type) != tensor::sizeOf(type->element))) {
        return Text::tr("a scalar %1, where it needs %2", tensor::nameOf(*value.type), tensor::nameOf(type->element));
    }
    if (value.bytes.size() != bytes) {
        return Text::tr("%1 bytes, where it needs %2", value.bytes.size(), bytes);
    }
    return std::nullopt;
}

std::optional<runtime::ImageShape> imageOf(
    const runtime::Argument& argument, const std::vector<runtime::BufferPlan>& buffers)
{
    if (const auto* view = std::get_if<runtime::ImageViewArgument>(&argument.value)) {
        return view->shape;
    }
    const auto* buffer = std::get_if<runtime::BufferArgument>(&argument.value);
    return buffer ? buffers.at(buffer->buffer).image : std::nullopt;
}

Result<> checkImage(const std::string& name, const runtime::ImageShape& image, const runtime::DeviceInfo& device)
{
    if (device.largestImages.size() != 5) {
        return refuse(Text::tr("%1 is an image, but the device has no images", name));
    }
    // The device lists the largest width and height in 2-D, then the largest width, height and depth in 3-D.
    const auto first = device.largestImages.begin() + (image.rank() == 3 ? 2 : 0);
    const runtime::WorkSize limits(first, first + static_cast<std::ptrdiff_t>(image.rank()));
    runtime::WorkSize sizes{image.width, image.height, image.depth};
    sizes.resize(image.rank());
    if (!std::ranges::equal(sizes, limits, std::less_equal())) {
        return refuse(
            Text::tr("the image %1 has %2 pixels, but the device allows %3", name, sizeText(sizes), sizeText(limits)));
    }
    return {};
}

/// What the launch gives, in words, if that does not fit the parameter.
std::optional<Text> misfit(const runtime::Argument& argument, const runtime::Parameter& parameter,
    const std::optional<runtime::ImageShape>& image)
{
    if (parameter.space == Space::Unknown) {
        return std::nullopt;
    }
    if (image) {
        return image->rank() == imageRankOf(parameter) ? std::nullopt
                                                       : std::optional(Text::tr("a %1-D image", image->rank()));
    }
    if (parameter.type.starts_with("image") && parameter.type.ends_with("_t")) {
        return Text::tr("no image");
    }
    const bool givesSampler = std::holds_alternative<runtime::Sampler>(argument.value);
    if (parameter.type == "sampler_t") {
        return givesSampler ? std::nullopt : std::optional(Text::tr("no sampler"));
    }
    if (givesSampler) {
        return Text::tr("a sampler");
    }
    if (parameter.space == Space::Private) {
        const auto* value = std::get_if<runtime::ValueArgument>(&argument.value);
        return value ? valueMisfit(*value, parameter) : Text::tr("memory, where it needs a scalar");
    }
    if (parameter.space == Space::Local) {
        return std::holds_alternative<runtime::LocalArgument>(argument.value)
            ? std::nullopt
            : std::optional(Text::tr("no local memory"));
    }
    const auto* raw = std::get_if<runtime::ValueArgument>(&argument.value);
    const bool null = raw && !raw->type && raw->bytes == std::string(sizeof(void*), '\0');
    return null || std::holds_alternative<runtime::BufferArgument>(argument.value)
        ? std::nullopt
        : std::optional(Text::tr("no buffer"));
}

Result<> checkArguments(const runtime::Dispatch& dispatch, const runtime::KernelInfo& kernel,
    const runtime::DeviceInfo& device, const std::vector<runtime::BufferPlan>& buffers)
{
    if (dispatch.arguments.size() != kernel.parameters.size()) {
        return refuse(Text::tr("the launch has %1 arguments, but the kernel has %2: %3(%4)", dispatch.arguments.size(),
            kernel.parameters.size(), kernel.name, joined(kernel.parameters, ", ", [](const runtime::Parameter& each) {
                return each.type + " " + each.name;
            })));
    }
    for (std::size_t index = 0; index < dispatch.arguments.size(); ++index) {
        const runtime::Parameter& parameter = kernel.parameters[index];
        const runtime::Argument& argument = dispatch.arguments[index];
        const auto image = imageOf(argument, buffers);
        if (const auto given = misfit(argument, parameter, image)) {
            return refuse(Text::tr("argument %1 (%2): the kernel takes %3 %4, and the launch gives %5", index,
                argument.name, parameter.type, parameter.name, *given));
        }
        if (image) {
            KS_CHECK(checkImage(argument.name, *image, device));
        }
        if (std::holds_alternative<runtime::ImageViewArgument>(argument.value) && parameter.space != Space::Unknown
            && !parameter.readOnly) {
            return refuse(Text::tr("argument %1 (%2): a tensor's image can only be read", index, argument.name));
        }
        const auto* buffer = std::get_if<runtime::BufferArgument>(&argument.value);
        if (buffer && parameter.space == Space::Constant
            && buffers[buffer->buffer].bytes() > device.largestConstantBuffer) {
            return refuse(Text::tr("argument %1 (%2) has %3 bytes, but the device's constant memory holds %4", index,
                argument.name, buffers[buffer->buffer].bytes(), device.largestConstantBuffer));
        }
    }
    return {};
}

} // namespace

std::uint64_t localMemoryOf(const runtime::Dispatch& dispatch, const runtime::KernelInfo& kernel)
{
    std::uint64_t needed = kernel.localMemory;
    for (const runtime::Argument& argument : dispatch.arguments) {
        if (const auto* local = std::get_if<runtime::LocalArgument>(&argument.value)) {
            needed += local->bytes;
        }
    }
    return needed;
}

std::string sizeText(const runtime::WorkSize& size)
{
    return joined(size, " x ");
}

Result<> checkLargestBuffer(const std::vector<runtime::BufferPlan>& buffers, const runtime::DeviceInfo& device)
{
    for (const runtime::BufferPlan& buffer : buffers) {
        if (buffer.bytes() > device.largestBuffer) {
            return refuse(Text::tr("the buffer %1 has %2 bytes, but the device allows one buffer at most %3",
                buffer.name, buffer.bytes(), device.largestBuffer));
        }
    }
    return {};
}

bool allowsNonUniformGroups(const runtime::DeviceInfo& device, std::string options)
{
    dropForeignOptions(options, device);
    return device.hasNonUniformGroups && asksForNonUniformGroups(options);
}

GroupLimits groupLimitsOf(
    const runtime::KernelInfo& kernel, const runtime::DeviceInfo& device, const std::string& options)
{
    return {.required = kernel.requiredGroup,
        .largest = std::min(kernel.largestGroup, device.largestGroup),
        .largestSizes = device.largestGroupSizes,
        .nonUniform = allowsNonUniformGroups(device, options)};
}

Result<> checkBuffers(const std::vector<runtime::BufferPlan>& buffers, const runtime::DeviceInfo& device)
{
    std::uint64_t total = 0;
    for (const runtime::BufferPlan& buffer : buffers) {
        if (buffer.image) {
            KS_CHECK(checkImage(buffer.name, *buffer.image, device));
        }
        total += buffer.bytes();
    }
    if (total > device.globalMemory) {
        KS_CHECK(checkLargestBuffer(buffers, device));
        return refuse(Text::tr("the buffers have %1 bytes in all, but the device has %2", total, device.globalMemory));
    }
    return {};
}

std::vector<Text> warningsAbout(const runtime::Dispatch& dispatch, const runtime::KernelInfo& kernel,
    const std::vector<runtime::BufferPlan>& buffers)
{
    std::vector<Text> warnings;
    for (std::size_t index = 0; index < dispatch.arguments.size(); ++index) {
        const runtime::Argument& argument = dispatch.arguments[index];
        const runtime::Parameter& parameter = kernel.parameters[index];
        if (argument.name != parameter.name
            && std::ranges::count(kernel.parameters, argument.name, &runtime::Parameter::name) > 0) {
            warnings.push_back(
                Text::tr("argument %1 is named %2, but goes to the kernel's %3: arguments go by position", index,
                    argument.name, parameter.name));
        }
        const auto* buffer = std::get_if<runtime::BufferArgument>(&argument.value);
        const auto type = builtInType(parameter.type);
        // Bytes and 16-bit integers commonly carry other types.
        if (buffer && type && tensor::sizeOf(type->element) > 2 && tensor::sizeOf(buffers[buffer->buffer].type) > 1
            && type->element != buffers[buffer->buffer].type
            && (tensor::isFloat(type->element) || tensor::isFloat(buffers[buffer->buffer].type))) {
            warnings.push_back(Text::tr("argument %1 (%2) is a buffer of %3, but the kernel reads it as %4", index,
                argument.name, tensor::nameOf(buffers[buffer->buffer].type), parameter.type));
        }
    }
    return warnings;
}

Result<> fitDispatch(runtime::Dispatch& dispatch, const runtime::KernelInfo& kernel, const runtime::DeviceInfo& device,
    const std::vector<runtime::BufferPlan>& buffers)
{
    if (productOf(dispatch.global) > 0x1p63L) {
        return refuse(
            Text::tr("the global size %1 has more work-items than can be counted", sizeText(dispatch.global)));
    }
    if (dispatch.local.empty() && !kernel.requiredGroup.empty()) {
        dispatch.local = kernel.requiredGroup;
        dispatch.local.resize(dispatch.global.size());
    }
    KS_CHECK(checkArguments(dispatch, kernel, device, buffers));
    if (const auto broken = brokenRequiredSize(dispatch.local, kernel.requiredGroup)) {
        return refuse(*broken);
    }
    if (const auto broken = brokenLocalMemoryRule(localMemoryOf(dispatch, kernel), device.localMemory)) {
        return refuse(*broken);
    }
    return {};
}

} // namespace ks::kernels
