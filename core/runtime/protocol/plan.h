#pragma once

#include "core/base/bytes.h"
#include "core/runtime/protocol/image.h"
#include "core/tensor/verification.h"

#include <memory>
#include <random>
#include <tuple>
#include <variant>
#include <vector>

namespace ks::runtime {

// Every struct here crosses the pipe to a worker. `fields` lists what is sent, in order.

struct HeaderFile {
    std::string name; ///< a bare file name
    std::string text;

    static auto fields(auto& self) { return std::tie(self.name, self.text); }
    bool operator==(const HeaderFile&) const = default;
};

/// Everything that a build needs. The worker reads no file of the user's.
struct ProgramSource {
    std::string text;
    std::vector<HeaderFile> headers;
    std::string options;

    static auto fields(auto& self) { return std::tie(self.text, self.headers, self.options); }
    bool operator==(const ProgramSource&) const = default;
};

/// What a buffer holds. All but Data are made in the worker, so a large buffer need not be sent.
struct Contents {
    enum class Kind : std::uint8_t { Zeros, Poison, Fill, Random, Iota, Data };
    friend constexpr Kind lastOf(Kind /*tag*/) { return Kind::Data; }

    Kind kind = Kind::Zeros;
    std::uint64_t seed = 0;
    /// The element for Fill. For Iota the first one, and then its step if that is not 1. For Random nothing, or the
    /// ends of its range as two doubles.
    std::string bytes;
    /// The bytes for Data. The plans of a tuning share them, so plans are compared by this pointer and not by content.
    std::shared_ptr<const std::string> data;

    static auto fields(auto& self) { return std::tie(self.kind, self.seed, self.bytes, self.data); }
    bool operator==(const Contents&) const = default;
};

/// The same on every machine. Without a range, random floats lie in [0, 1), and random integers in [0, 100).
std::string materialise(const Contents& contents, tensor::ElementType type, std::uint64_t count);

/// The same values piece by piece, so that a large buffer is never held twice. The contents must outlive it.
class ContentStream {
public:
    ContentStream(const Contents& contents, tensor::ElementType type);

    std::string next(std::uint64_t count);

private:
    const Contents& m_contents;
    tensor::ElementType m_type;
    std::uint64_t m_position = 0;
    std::mt19937_64 m_generator;
};

struct Expectation {
    Contents values;
    tensor::Tolerance tolerance;
    /// The type of the expected values, where it is a wider float than the buffer's.
    std::optional<tensor::ElementType> wideType;

    static auto fields(auto& self) { return std::tie(self.values, self.tolerance, self.wideType); }
    bool operator==(const Expectation&) const = default;
};

/// Where the rows of a padded tensor lie in its buffer, in bytes.
struct Padding {
    std::uint64_t rowBytes = 0;
    std::uint64_t rowPitch = 0;
    std::uint64_t rowsInPlane = 0;
    std::uint64_t planePitch = 0;
    std::uint64_t planes = 0;
    std::uint64_t firstRow = 0;

    /// The parts of rows that lie in this piece of the buffer, in order, counted from the piece's start.
    std::vector<ByteRange> rowsIn(ByteRange piece) const;

    static auto fields(auto& self)
    {
        return std::tie(self.rowBytes, self.rowPitch, self.rowsInPlane, self.planePitch, self.planes, self.firstRow);
    }
    bool operator==(const Padding&) const = default;
};

/// A buffer, a tensor or an image. Its contents, its count and its shape leave out any padding.
struct BufferPlan {
    std::string name;
    tensor::ElementType type = tensor::ElementType::F32;
    std::uint64_t count = 0;
    /// The shape of its .npy file, so that the output is saved in the same shape.
    std::vector<std::uint64_t> shape;
    Contents initial;
    std::optional<Expectation> expected;
    std::optional<Padding> padding;
    std::optional<ImageShape> image;

    tensor::ElementType expectedType() const { return expected && expected->wideType ? *expected->wideType : type; }
    std::uint64_t valueBytes() const { return count * tensor::sizeOf(type); }
    std::uint64_t bytes() const { return padding ? padding->planes * padding->planePitch : valueBytes(); }

    static auto fields(auto& self)
    {
        return std::tie(
            self.name, self.type, self.count, self.shape, self.initial, self.expected, self.padding, self.image);
    }
    bool operator==(const BufferPlan&) const = default;
};

struct BufferArgument {
    std::uint64_t buffer = 0; ///< index into Plan::buffers

    /// The kernel gets the buffer from this byte on.
    std::uint64_t byteOffset = 0;

    static auto fields(auto& self) { return std::tie(self.buffer, self.byteOffset); }
};

struct LocalArgument {
    std::uint64_t bytes = 0;

    static auto fields(auto& self) { return std::tie(self.bytes); }
};

struct ValueArgument {
    std::string bytes;
    std::optional<tensor::ElementType> type; ///< none for raw bytes

    static auto fields(auto& self) { return std::tie(self.bytes, self.type); }
};

/// A tensor's buffer, read as a 2-D image.
struct ImageViewArgument {
    std::uint64_t buffer = 0;
    ImageShape shape;
    std::uint64_t rowPitch = 0;

    static auto fields(auto& self) { return std::tie(self.buffer, self.shape, self.rowPitch); }
};

struct Argument {
    std::string name;
    std::variant<BufferArgument, LocalArgument, ValueArgument, ImageViewArgument, Sampler> value;
    /// Which of the dispatch's tensors it is a part of, if any.
    std::optional<std::uint64_t> tensor;

    static auto fields(auto& self) { return std::tie(self.name, self.value, self.tensor); }
};

/// One to three sizes, or none.
using WorkSize = std::vector<std::uint64_t>;

struct Dispatch {
    std::string kernel;
    WorkSize global;
    WorkSize local; ///< empty leaves it to the driver
    WorkSize offset;
    std::vector<Argument> arguments;
    /// Its kernel's position in a sequence. The slices of a window share one.
    std::uint64_t step = 0;

    static auto fields(auto& self)
    {
        return std::tie(self.kernel, self.global, self.local, self.offset, self.arguments, self.step);
    }
};

/// A launch with every argument resolved.
struct Plan {
    ProgramSource program;
    std::vector<BufferPlan> buffers;
    std::vector<Dispatch> dispatches;

    /// Whether any buffer has an expectation.
    bool verifies() const;
};

} // namespace ks::runtime
