#include "core/runtime/opencl/images.h"

#include "core/runtime/opencl/worker_log.h"
#include "core/runtime/protocol/opencl_codes.h"

#include <algorithm>

namespace ks::runtime::opencl {
namespace {

using Region = std::array<std::size_t, 3>;
constexpr Region origin{};

void check(cl_int status, const char* call)
{
    if (status != CL_SUCCESS) {
        throw cl::Error(status, call);
    }
}

Region regionOf(const ImageShape& shape)
{
    return {shape.width, std::max<std::size_t>(shape.height, 1), std::max<std::size_t>(shape.depth, 1)};
}

std::size_t pixelBytes(const ImageShape& shape)
{
    return shape.channels() * tensor::sizeOf(shape.element());
}

cl::Memory createImage(
    const cl::Context& context, const ImageShape& shape, cl_mem_flags flags, cl_image_desc description, char* pixels)
{
    constexpr auto kinds =
        std::to_array<cl_mem_object_type>({CL_MEM_OBJECT_IMAGE1D, CL_MEM_OBJECT_IMAGE2D, CL_MEM_OBJECT_IMAGE3D});
    const cl_image_format format{channelOrderCodes.at(static_cast<std::size_t>(shape.order)),
        channelTypeCodes.at(static_cast<std::size_t>(shape.type))};
    description.image_type = kinds.at(shape.rank() - 1);
    description.image_width = shape.width;
    description.image_height = shape.height;
    description.image_depth = shape.depth;
    cl_int status = CL_SUCCESS;
    cl::Memory image(::clCreateImage(context(), flags, &format, &description, pixels, &status), false);
    check(status, "clCreateImage");
    return image;
}

bool canShareMemory(const cl::Device& device, const ImageViewArgument& view)
{
    // CL_DEVICE_IMAGE_PITCH_ALIGNMENT, in pixels. The 1.2 headers do not name it.
    constexpr cl_device_info pitchAlignment = 0x104A;
    if (device.getInfo<CL_DEVICE_EXTENSIONS>().find("cl_khr_image2d_from_buffer") == std::string::npos) {
        return false;
    }
    cl_uint pixels = 0;
    const cl_int status = ::clGetDeviceInfo(device(), pitchAlignment, sizeof(pixels), &pixels, nullptr);
    if (!succeeded(status, "clGetDeviceInfo") || pixels == 0) {
        return false;
    }
    return view.rowPitch % (pixels * pixelBytes(view.shape)) == 0;
}

} // namespace

cl::Memory makeImage(const cl::Context& context, const ImageShape& shape, char* pixels)
{
    return createImage(context, shape, pixels ? CL_MEM_COPY_HOST_PTR : CL_MEM_READ_WRITE, {}, pixels);
}

std::string readImage(const cl::CommandQueue& queue, const cl::Memory& image, const ImageShape& shape)
{
    const Region region = regionOf(shape);
    std::string pixels(region[0] * region[1] * region[2] * pixelBytes(shape), '\0');
    check(::clEnqueueReadImage(
              queue(), image(), CL_TRUE, origin.data(), region.data(), 0, 0, pixels.data(), 0, nullptr, nullptr),
        "clEnqueueReadImage");
    return pixels;
}

void copyToImage(const cl::CommandQueue& queue, const cl::Buffer& from, const cl::Memory& to, const ImageShape& shape)
{
    check(::clEnqueueCopyBufferToImage(
              queue(), from(), to(), 0, origin.data(), regionOf(shape).data(), 0, nullptr, nullptr),
        "clEnqueueCopyBufferToImage");
}

void copyFromImage(const cl::CommandQueue& queue, const cl::Memory& from, const ImageShape& shape, const cl::Buffer& to)
{
    check(::clEnqueueCopyImageToBuffer(
              queue(), from(), to(), origin.data(), regionOf(shape).data(), 0, 0, nullptr, nullptr),
        "clEnqueueCopyImageToBuffer");
}

cl::Sampler makeSampler(const cl::Context& context, const Sampler& sampler)
{
    const cl_filter_mode filter = sampler.filter == Filter::Linear ? CL_FILTER_LINEAR : CL_FILTER_NEAREST;
    return {context, sampler.normalized, addressingCodes.at(static_cast<std::size_t>(sampler.addressing)), filter};
}

ExportedImage::ExportedImage(const cl::CommandQueue& queue, cl::Buffer buffer, const ImageViewArgument& view)
    : m_source(std::move(buffer))
    , m_view(view)
{
    const cl::Context context = queue.getInfo<CL_QUEUE_CONTEXT>();
    if (canShareMemory(queue.getInfo<CL_QUEUE_DEVICE>(), view)) {
        cl_image_desc description{};
        description.image_row_pitch = view.rowPitch;
        description.buffer = m_source();
        m_image = createImage(context, view.shape, CL_MEM_READ_ONLY, description, nullptr);
    } else {
        m_image = makeImage(context, view.shape, nullptr);
        m_tightRows.emplace(context, CL_MEM_READ_WRITE, view.shape.width * view.shape.height * pixelBytes(view.shape));
    }
}

void ExportedImage::refresh(const cl::CommandQueue& queue) const
{
    if (m_tightRows) {
        const Region rows{m_view.shape.width * pixelBytes(m_view.shape), m_view.shape.height, 1};
        // PoCL 3.1 crashes when it copies a rectangle out of a sub-buffer, so the copy reads the parent buffer.
        const cl::Memory parent = m_source.getInfo<CL_MEM_ASSOCIATED_MEMOBJECT>();
        const cl::Buffer whole(parent() ? parent() : m_source(), true);
        const std::size_t offset = m_source.getInfo<CL_MEM_OFFSET>();
        queue.enqueueCopyBufferRect(whole, *m_tightRows, {offset % m_view.rowPitch, offset / m_view.rowPitch, 0},
            origin, rows, m_view.rowPitch, 0, rows[0], 0);
        copyToImage(queue, *m_tightRows, m_image, m_view.shape);
    }
}

} // namespace ks::runtime::opencl
