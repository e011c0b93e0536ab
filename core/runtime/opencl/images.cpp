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

/// Where the piece starts in the image, and its size.
std::pair<Region, Region> regionOfPiece(const ImageShape& shape, ByteRange piece)
{
    const std::size_t rowBytes = shape.width * pixelBytes(shape);
    const std::size_t height = regionOf(shape)[1];
    const std::size_t row = piece.offset / rowBytes;
    return {{0, row % height, row / height}, {shape.width, piece.size / rowBytes, 1}};
}

cl::Memory createImage(
    const cl::Context& context, const ImageShape& shape, cl_mem_flags flags, cl_image_desc description)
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
    cl::Memory image(::clCreateImage(context(), flags, &format, &description, nullptr, &status), false);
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

cl::Memory makeImage(const cl::Context& context, const ImageShape& shape)
{
    return createImage(context, shape, CL_MEM_READ_WRITE, {});
}

std::vector<ByteRange> imagePieces(const ImageShape& shape, std::uint64_t bytes)
{
    const auto [width, height, depth] = regionOf(shape);
    const std::uint64_t rowBytes = width * pixelBytes(shape);
    const std::uint64_t rows = std::max<std::uint64_t>(bytes / rowBytes, 1);
    std::vector<ByteRange> pieces;
    for (std::uint64_t slice = 0; slice < depth; ++slice) {
        for (std::uint64_t row = 0; row < height; row += rows) {
            pieces.push_back({(slice * height + row) * rowBytes, std::min(rows, height - row) * rowBytes});
        }
    }
    return pieces;
}

void readImage(
    const cl::CommandQueue& queue, const cl::Memory& image, const ImageShape& shape, ByteRange piece, char* pixels)
{
    const auto [start, region] = regionOfPiece(shape, piece);
    check(
        ::clEnqueueReadImage(queue(), image(), CL_TRUE, start.data(), region.data(), 0, 0, pixels, 0, nullptr, nullptr),
        "clEnqueueReadImage");
}

void writeImage(const cl::CommandQueue& queue, const cl::Memory& image, const ImageShape& shape, ByteRange piece,
    const char* pixels)
{
    const auto [start, region] = regionOfPiece(shape, piece);
    check(::clEnqueueWriteImage(
              queue(), image(), CL_TRUE, start.data(), region.data(), 0, 0, pixels, 0, nullptr, nullptr),
        "clEnqueueWriteImage");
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
        m_image = createImage(context, view.shape, CL_MEM_READ_ONLY, description);
    } else {
        m_image = makeImage(context, view.shape);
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
