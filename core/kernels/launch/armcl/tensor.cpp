#include "core/kernels/launch/armcl/tensor.h"

#include "core/base/bytes.h"
#include "core/base/strings.h"

#include <limits>
#include <span>

namespace ks::kernels::armcl {
namespace {

using Kind = Part::Kind;
/// Holds every product of a 32-bit coordinate and a stride that matters: one past 32 bits is refused.
using Bytes = long double;

bool isBroadcastAlong(const TensorArgument& argument, std::size_t axis)
{
    return argument.use.broadcast && argument.tensor.sizes.at(axis) == 1;
}

std::uint64_t strideOf(const TensorArgument& argument, std::size_t axis)
{
    return isBroadcastAlong(argument, axis) ? 0 : argument.tensor.stride(axis);
}

/// Each tensor gets its own window here, whereas upstream lets one tensor's fixed window stand for all that follow.
Window windowOf(const TensorUse& use, const Window& slice, const Window& first)
{
    Window window = use.slides ? slice : first;
    if (!use.slides) {
        window[0] = window[1] = {};
    }
    if (use.zeroWindow) {
        window.fill({.start = 0, .end = 0, .step = 0});
    }
    return window;
}

Bytes offsetOf(const TensorArgument& argument, const Window& window, std::size_t axes)
{
    Bytes offset = argument.tensor.padding().firstRow;
    for (std::size_t axis = 0; axis < axes; ++axis) {
        offset += static_cast<Bytes>(window.at(axis).start) * strideOf(argument, axis);
    }
    return offset;
}

Bytes valueOf(const Part& part, const TensorArgument& argument, const Window& window)
{
    const Tensor& tensor = argument.tensor;
    switch (part.kind) {
    case Kind::Stride: return strideOf(argument, part.axis);
    case Kind::Step: return static_cast<Bytes>(window.at(part.axis).step) * strideOf(argument, part.axis);
    case Kind::Size: return tensor.sizes.at(part.axis);
    case Kind::WindowOffset: return offsetOf(argument, window, tensor.rank());
    case Kind::CrossPlanePad: return tensor.top + tensor.bottom;
    case Kind::BaseOffset:
    case Kind::Pointer:
    case Kind::Image: break;
    }
    return tensor.padding().firstRow;
}

runtime::ImageViewArgument viewOf(const TensorArgument& argument)
{
    const runtime::Padding rows = argument.tensor.padding();
    const bool half = argument.tensor.type == tensor::ElementType::F16;
    const runtime::ImageShape shape{
        .order = runtime::ChannelOrder::Rgba,
        .type = half ? runtime::ChannelType::Half : runtime::ChannelType::Float,
        .width = argument.tensor.sizes[0] / 4,
        .height = rows.planes * rows.rowsInPlane,
    };
    return {.buffer = argument.buffer, .shape = shape, .rowPitch = rows.rowPitch};
}

Result<> checkExport(const Tensor& tensor, ArgumentType type)
{
    if (tensor.type != tensor::ElementType::F32 && tensor.type != tensor::ElementType::F16) {
        return badInput(Text::tr("only f32 and f16 export to an image, not %1", tensor::nameOf(tensor.type)));
    }
    if (tensor.sizes[0] % 4 != 0) {
        return badInput(Text::tr("a pixel holds 4 elements, which does not divide the first size %1", tensor.sizes[0]));
    }
    if (tensor.top + tensor.bottom + tensor.left > 0) {
        return badInput(Text::tr("a tensor that exports to an image can be padded only on the right"));
    }
    if (tensor.rank() > 4 && type != ArgumentType::Sized4DImage) {
        return badInput(Text::tr("an image covers 4 dimensions, but the tensor has %1", tensor.rank()));
    }
    return {};
}

} // namespace

std::size_t Tensor::rank() const
{
    std::size_t count = maxRank;
    while (count > 1 && sizes.at(count - 1) == 1) {
        --count;
    }
    return count;
}

std::uint64_t Tensor::stride(std::size_t axis) const
{
    if (axis < 2) {
        return tensor::sizeOf(type) * (axis == 0 ? 1 : left + sizes[0] + right);
    }
    if (axis >= rank()) {
        return 0;
    }
    return stride(axis - 1) * (axis == 2 ? top + sizes[1] + bottom : sizes.at(axis - 1));
}

runtime::Padding Tensor::padding() const
{
    return {
        .rowBytes = sizes[0] * stride(0),
        .rowPitch = stride(1),
        .rowsInPlane = sizes[1],
        .planePitch = (top + sizes[1] + bottom) * stride(1),
        .planes = sizes[2] * sizes[3] * sizes[4] * sizes[5],
        .firstRow = left * stride(0) + top * stride(1),
    };
}

Result<> checkUse(const TensorArgument& argument)
{
    if (!argument.use.slides && argument.tensor.rank() > 3) {
        return badInput(Text::tr(
            "without slide_along_dimz a tensor has at most 3 dimensions, but this has %1", argument.tensor.rank()));
    }
    if (hasPart(argument.use.type, Kind::Image)) {
        return checkExport(argument.tensor, argument.use.type);
    }
    return {};
}

Result<> checkCollapse(const TensorArgument& argument, const Window& window)
{
    const auto outer = std::span(argument.tensor.sizes).subspan(2);
    const bool onePlane = argument.tensor.rank() <= 2;
    const bool folds =
        std::ranges::any_of(std::span(window).subspan(3), [](const Dimension& each) { return each.end > 1; });
    if (onePlane || !folds || argument.use.zeroWindow || !hasPart(argument.use.type, Kind::WindowOffset)) {
        return {};
    }
    const auto ends = std::span(window).subspan(2);
    if (!std::ranges::equal(
            outer, ends, [](std::uint64_t size, const Dimension& each) { return std::cmp_equal(size, each.end); })) {
        return badInput(Text::tr("to collapse, the window must cover the tensor %1 from z on: its sizes there are %2, "
                                 "but the window ends at %3",
            argument.name, joined(outer, ", "),
            joined(ends, ", ", [](const Dimension& each) { return std::to_string(each.end); })));
    }
    return {};
}

Result<std::vector<runtime::Argument>> argumentsOf(
    const TensorArgument& argument, const Window& slice, const Window& first)
{
    const Window window = windowOf(argument.use, slice, first);
    std::vector<runtime::Argument> arguments;
    for (const Part& part : partsOf(argument.use.type)) {
        runtime::Argument& made = arguments.emplace_back(
            runtime::Argument{argument.name + part.suffix, runtime::BufferArgument{argument.buffer}});
        if (part.kind == Kind::Image) {
            made.value = viewOf(argument);
        } else if (part.kind != Kind::Pointer) {
            const Bytes value = valueOf(part, argument, window);
            if (!tensor::canHold(tensor::ElementType::U32, value)) {
                return badInput(Text::tr("%1 would be %2, which a kernel's 32-bit uint cannot hold", made.name,
                    shortest(static_cast<double>(value))));
            }
            made.value =
                runtime::ValueArgument{tensor::elementBytes(tensor::ElementType::U32, value), tensor::ElementType::U32};
        }
    }
    return arguments;
}

std::optional<Text> warningAbout(const TensorArgument& argument, const std::vector<Window>& slices)
{
    if (slices.empty() || !argument.use.slides || argument.use.zeroWindow) {
        return std::nullopt;
    }
    if (!hasPart(argument.use.type, Kind::WindowOffset)) {
        if (slices.size() > 1 && argument.tensor.rank() > 3) {
            return Text::tr("%1 is a %2, which is the same in all %3 slices; its kernel may need \"collapse\"",
                argument.name, nameAt(argument.use.type, argumentTypeNames), slices.size());
        }
        return std::nullopt;
    }
    Window last = slices.back();
    for (Dimension& dimension : last) {
        dimension.start = dimension.end - dimension.step;
    }
    const runtime::Padding rows = argument.tensor.padding();
    const Bytes reached = offsetOf(argument, last, maxRank);
    if (reached >= rows.planes * rows.planePitch) {
        return Text::tr("the window's last work-item lies at byte %1 of %2, which has %3 bytes",
            shortest(static_cast<double>(reached)), argument.name, rows.planes * rows.planePitch);
    }
    return std::nullopt;
}

} // namespace ks::kernels::armcl
