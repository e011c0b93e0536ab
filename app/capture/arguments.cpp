#include "app/capture/arguments.h"

#include "core/runtime/protocol/opencl_codes.h"

namespace ks::layer {
namespace {

using Space = runtime::Parameter::Space;

template <class Enum, class Codes>
std::optional<Enum> withCode(const Codes& codes, std::uint32_t code)
{
    const auto found = std::ranges::find(codes, code);
    return found != codes.end() ? std::optional(static_cast<Enum>(found - codes.begin())) : std::nullopt;
}

runtime::Sampler samplerOf(cl_sampler sampler)
{
    const auto number = [&](cl_sampler_info name) { return ask<cl_uint>(driver.clGetSamplerInfo, sampler, name); };
    return {.normalized = number(CL_SAMPLER_NORMALIZED_COORDS) != 0,
        .addressing = withCode<runtime::Addressing>(runtime::addressingCodes, number(CL_SAMPLER_ADDRESSING_MODE))
            .value_or(runtime::Addressing::None),
        .filter =
            number(CL_SAMPLER_FILTER_MODE) == CL_FILTER_LINEAR ? runtime::Filter::Linear : runtime::Filter::Nearest};
}

Result<runtime::ImageShape> shapeOf(cl_mem image, cl_mem_object_type kind)
{
    if (kind != CL_MEM_OBJECT_IMAGE1D && kind != CL_MEM_OBJECT_IMAGE2D && kind != CL_MEM_OBJECT_IMAGE3D) {
        return badInput(Text::tr("it is a pipe, an image array or a buffer image"));
    }
    const auto format = ask<cl_image_format>(driver.clGetImageInfo, image, CL_IMAGE_FORMAT);
    const auto order = withCode<runtime::ChannelOrder>(runtime::channelOrderCodes, format.image_channel_order);
    const auto type = withCode<runtime::ChannelType>(runtime::channelTypeCodes, format.image_channel_data_type);
    if (!order || !type) {
        return badInput(Text::tr("it is an image of a packed, sRGB or depth format"));
    }
    const auto size = [&](cl_image_info name) { return ask<std::size_t>(driver.clGetImageInfo, image, name); };
    return runtime::ImageShape{.order = *order,
        .type = *type,
        .width = size(CL_IMAGE_WIDTH),
        .height = kind == CL_MEM_OBJECT_IMAGE1D ? 0 : size(CL_IMAGE_HEIGHT),
        .depth = kind == CL_MEM_OBJECT_IMAGE3D ? size(CL_IMAGE_DEPTH) : 0};
}

/// One argument's part of an allocation.
struct ArgumentRange {
    std::size_t argument = 0;
    cl_mem whole = nullptr;
    ByteRange range;
    std::optional<runtime::ImageShape> image;
};

Result<ArgumentRange> rangeOf(cl_mem memory, std::size_t argument)
{
    const auto kind = ask<cl_mem_object_type>(driver.clGetMemObjectInfo, memory, CL_MEM_TYPE);
    if (kind != CL_MEM_OBJECT_BUFFER) {
        KS_TRY(image, shapeOf(memory, kind));
        const std::uint64_t pixels =
            image.width * std::max<std::uint64_t>(image.height, 1) * std::max<std::uint64_t>(image.depth, 1);
        return ArgumentRange{.argument = argument,
            .whole = memory,
            .range = {0, pixels * image.channels() * tensor::sizeOf(image.element())},
            .image = image};
    }
    auto* parent = ask<cl_mem>(driver.clGetMemObjectInfo, memory, CL_MEM_ASSOCIATED_MEMOBJECT);
    return ArgumentRange{.argument = argument,
        .whole = parent ? parent : memory,
        .range = {ask<std::size_t>(driver.clGetMemObjectInfo, memory, CL_MEM_OFFSET),
            ask<std::size_t>(driver.clGetMemObjectInfo, memory, CL_MEM_SIZE)}};
}

/// Arguments whose ranges overlap must share their memory in a replay too. With the ranges sorted by allocation and
/// offset, each one either extends the memory before it or starts a new one.
void shareMemory(std::vector<ArgumentRange> ranges, LaunchArguments& launch)
{
    std::ranges::sort(ranges, {}, [](const ArgumentRange& each) {
        return std::pair(reinterpret_cast<std::uintptr_t>(each.whole), each.range.offset);
    });
    for (const ArgumentRange& part : ranges) {
        if (launch.sources.empty() || launch.sources.back().object != part.whole
            || launch.sources.back().start + launch.memories.back().bytes <= part.range.offset) {
            launch.sources.push_back({part.whole, part.range.offset});
            launch.memories.push_back({.image = part.image});
        }
        runtime::SavedArgument& argument = launch.arguments[part.argument];
        runtime::SavedMemory& memory = launch.memories.back();
        const std::uint64_t start = launch.sources.back().start;
        memory.bytes = std::max(memory.bytes, part.range.end() - start);
        if (!argument.parameter.readOnly) {
            memory.writable = true;
        }
        argument.value = runtime::MemoryUse{launch.memories.size() - 1, part.range.offset - start};
    }
}

/// An argument that points into an allocation.
struct PointerUse {
    std::size_t argument = 0;
    Allocation allocation;
    std::uint64_t offset = 0;
};

void* addressIn(const GivenArgument& given)
{
    if (given.kind == GivenArgument::Kind::Null || given.size != sizeof(void*)) {
        return nullptr;
    }
    return std::bit_cast<void*>(numberAt<std::uintptr_t>(given.bytes, 0));
}

Result<PointerUse> pointerUseOf(
    const void* pointer, std::size_t argument, cl_command_queue queue, Allocations& allocations)
{
    const auto allocation = allocations.around(pointer, queue);
    if (!allocation) {
        return badInput(Text::tr("it points to memory that OpenCL has not allocated, or that has been freed"));
    }
    return PointerUse{.argument = argument,
        .allocation = *allocation,
        .offset = allocation->offsetOf(reinterpret_cast<std::uintptr_t>(pointer))};
}

bool pointsToPlainNumbers(std::string_view type)
{
    constexpr auto plain =
        std::to_array<std::string_view>({"char", "uchar", "short", "ushort", "int", "uint", "half", "float", "double"});
    return std::ranges::count(plain, type.substr(0, type.find_first_of("0123456789*"))) > 0;
}

/// Each allocation is saved whole, as a kernel may also look before its pointer. A replay passes the pointer as a
/// sub-buffer, which must start at the device's alignment, so the allocation is padded to put it there. Pointers that
/// need different paddings get a copy each, which is only the same if nothing is written through them.
Result<> shareAllocations(const std::vector<PointerUse>& uses, cl_command_queue queue, LaunchArguments& launch)
{
    const std::uint64_t alignment =
        std::max(ask<cl_uint>(driver.clGetDeviceInfo, deviceOfQueue(queue), CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8, 1U);
    std::map<const void*, std::map<std::uint64_t, std::size_t>> copiesByBase;
    for (const PointerUse& use : uses) {
        const std::uint64_t padding = (alignment - use.offset % alignment) % alignment;
        auto& copies = copiesByBase[use.allocation.base];
        const auto [copy, isNew] = copies.try_emplace(padding, launch.memories.size());
        const std::size_t memory = copy->second;
        if (isNew) {
            launch.sources.push_back({.allocation = use.allocation, .padding = padding});
            launch.memories.push_back({.bytes = padding + use.allocation.bytes});
        }
        runtime::SavedArgument& argument = launch.arguments[use.argument];
        argument.value = runtime::MemoryUse{memory, padding + use.offset};
        if (!argument.parameter.readOnly) {
            launch.memories[memory].writable = true;
        }
        if (!pointsToPlainNumbers(argument.parameter.type)) {
            launch.sources[memory].mayHoldAddresses = true;
        }
        const auto isWritable = [&](const auto& each) { return launch.memories[each.second].writable; };
        if (copies.size() > 1 && std::ranges::any_of(copies, isWritable)) {
            return badInput(Text::tr("argument %1 (%2) shares writable memory with another, at a distance that is no "
                                     "multiple of the device's alignment of %3 bytes",
                use.argument, argument.parameter.name, alignment));
        }
    }
    return {};
}

Result<> interpret(const GivenArgument& given, LiveHandles<HandleKind>& handles, LaunchArguments& launch,
    std::vector<ArgumentRange>& ranges)
{
    using enum GivenArgument::Kind;
    runtime::SavedArgument& argument = launch.arguments.back();
    const runtime::Parameter& parameter = argument.parameter;
    if (given.kind == Unset) {
        return badInput(Text::tr("it was set by an extension's call that is not recorded"));
    }
    if (given.kind == DeviceAddress) {
        return badInput(Text::tr("it is a bare address on the device"));
    }
    if (parameter.type == "queue_t") {
        return badInput(Text::tr("it is a device queue"));
    }
    const bool memory =
        parameter.space == Space::Global || parameter.space == Space::Constant || parameter.type.starts_with("image");
    if (given.kind == Null && !memory) {
        argument.value = runtime::LocalArgument{given.size};
        return {};
    }
    void* handle = addressIn(given);
    const auto live = handles.find(handle);
    const bool isObject = memory || parameter.type == "sampler_t";
    if (handle && isObject && !live) {
        return badInput(
            Text::tr("its object has been released, or was made by an extension's call that is not recorded"));
    }
    // If the driver does not describe the parameter, a value that equals a live handle is taken to be that object.
    const bool mayBeObject = handle && (isObject || parameter.space == Space::Unknown);
    if (mayBeObject && live == HandleKind::Sampler) {
        argument.value = samplerOf(static_cast<cl_sampler>(handle));
    } else if (mayBeObject && live == HandleKind::Memory) {
        KS_SET(ranges.emplace_back(), rangeOf(static_cast<cl_mem>(handle), launch.arguments.size() - 1));
    } else if (given.kind == Null) {
        argument.value = std::string(sizeof(void*), '\0');
    } else {
        argument.value = given.bytes;
    }
    return {};
}

} // namespace

runtime::Parameter parameterOf(cl_kernel kernel, cl_uint index)
{
    const auto number = [&](cl_kernel_arg_info name) {
        return ask<cl_uint>(driver.clGetKernelArgInfo, kernel, index, name);
    };
    return runtime::describedParameter(askText(driver.clGetKernelArgInfo, kernel, index, CL_KERNEL_ARG_NAME),
        askText(driver.clGetKernelArgInfo, kernel, index, CL_KERNEL_ARG_TYPE_NAME),
        number(CL_KERNEL_ARG_ADDRESS_QUALIFIER), number(CL_KERNEL_ARG_ACCESS_QUALIFIER),
        ask<cl_kernel_arg_type_qualifier>(driver.clGetKernelArgInfo, kernel, index, CL_KERNEL_ARG_TYPE_QUALIFIER));
}

Result<LaunchArguments> interpretArguments(cl_command_queue queue, cl_kernel kernel,
    const std::vector<GivenArgument>& given, LiveHandles<HandleKind>& handles, Allocations& allocations)
{
    LaunchArguments launch;
    std::vector<ArgumentRange> ranges;
    std::vector<PointerUse> pointers;
    const auto take = [&](cl_uint index) -> Result<> {
        if (given[index].kind != GivenArgument::Kind::Pointer) {
            return interpret(given[index], handles, launch, ranges);
        }
        KS_TRY(use, pointerUseOf(addressIn(given[index]), index, queue, allocations));
        pointers.push_back(use);
        return {};
    };
    for (cl_uint index = 0; index < given.size(); ++index) {
        const std::string name =
            launch.arguments.emplace_back(runtime::SavedArgument{parameterOf(kernel, index)}).parameter.name;
        if (const auto done = take(index); !done) {
            return badInput(Text::tr("argument %1 (%2): %3", index, name, done.error().message));
        }
    }
    shareMemory(std::move(ranges), launch);
    if (!pointers.empty()) {
        KS_CHECK(shareAllocations(pointers, queue, launch));
    }
    return launch;
}

} // namespace ks::layer
