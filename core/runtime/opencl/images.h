#pragma once

#include "core/runtime/opencl/cl.h"
#include "core/runtime/protocol/plan.h"

namespace ks::runtime::opencl {

cl::Memory makeImage(const cl::Context& context, const ImageShape& shape);
/// Cuts an image's unpadded bytes into pieces of about this size, each of whole rows of one slice.
std::vector<ByteRange> imagePieces(const ImageShape& shape, std::uint64_t bytes);
/// These two take one such piece.
void readImage(
    const cl::CommandQueue& queue, const cl::Memory& image, const ImageShape& shape, ByteRange piece, char* pixels);
void writeImage(const cl::CommandQueue& queue, const cl::Memory& image, const ImageShape& shape, ByteRange piece,
    const char* pixels);
void copyToImage(const cl::CommandQueue& queue, const cl::Buffer& from, const cl::Memory& to, const ImageShape& shape);
void copyFromImage(
    const cl::CommandQueue& queue, const cl::Memory& from, const ImageShape& shape, const cl::Buffer& to);

cl::Sampler makeSampler(const cl::Context& context, const Sampler& sampler);

/// A buffer seen as an image: the same memory where the device can do that, else a copy.
class ExportedImage {
public:
    ExportedImage(const cl::CommandQueue& queue, cl::Buffer buffer, const ImageViewArgument& view);

    const cl::Memory& image() const { return m_image; }
    /// Enqueues bringing a copy up to date.
    void refresh(const cl::CommandQueue& queue) const;

private:
    cl::Buffer m_source;
    ImageViewArgument m_view;
    cl::Memory m_image;
    /// OpenCL copies into an image only from rows without gaps, so the rows are gathered here first.
    std::optional<cl::Buffer> m_tightRows;
};

} // namespace ks::runtime::opencl
