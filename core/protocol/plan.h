#pragma once

#include "core/tensor/verification.h"

#include <tuple>
#include <variant>
#include <vector>

namespace ks {

// Every struct here crosses the pipe to a worker. `fields` lists what is sent, in order.

struct HeaderFile {
    std::string name; ///< a bare file name
    std::string text;

    static auto fields(auto& self) { return std::tie(self.name, self.text); }
};

/// Everything that a build needs. The worker reads no file of the user's.
struct ProgramSource {
    std::string text;
    std::vector<HeaderFile> headers;
    std::string options;

    static auto fields(auto& self) { return std::tie(self.text, self.headers, self.options); }
};

/// What a buffer holds. All but Data are made in the worker, so a large buffer need not be sent.
struct Contents {
    enum class Kind : std::uint8_t { Zeros, Poison, Fill, Random, Iota, Data };
    friend constexpr Kind lastOf(Kind /*tag*/) { return Kind::Data; }

    Kind kind = Kind::Zeros;
    std::uint64_t seed = 0;
    /// One element for Fill, the first element for Iota, all of them for Data.
    std::string bytes;

    static auto fields(auto& self) { return std::tie(self.kind, self.seed, self.bytes); }
};

/// The same on every machine. Random floats lie in [0, 1), and random integers in [0, 100).
std::string materialise(const Contents& contents, ElementType type, std::uint64_t count);

struct Expectation {
    Contents values;
    Tolerance tolerance;

    static auto fields(auto& self) { return std::tie(self.values, self.tolerance.absolute, self.tolerance.relative); }
};

struct BufferPlan {
    std::string name;
    ElementType type = ElementType::F32;
    std::uint64_t count = 0;
    /// That of its .npy file, so that the output is saved in the same shape.
    std::vector<std::uint64_t> shape;
    Contents initial;
    std::optional<Expectation> expected;

    std::uint64_t bytes() const { return count * sizeOf(type); }

    static auto fields(auto& self)
    {
        return std::tie(self.name, self.type, self.count, self.shape, self.initial, self.expected);
    }
};

struct BufferArgument {
    std::uint64_t buffer = 0; ///< index into Plan::buffers

    static auto fields(auto& self) { return std::tie(self.buffer); }
};

struct LocalArgument {
    std::uint64_t bytes = 0;

    static auto fields(auto& self) { return std::tie(self.bytes); }
};

struct ValueArgument {
    std::string bytes;
    std::optional<ElementType> type; ///< none for raw bytes

    static auto fields(auto& self) { return std::tie(self.bytes, self.type); }
};

struct Argument {
    std::string name;
    std::variant<BufferArgument, LocalArgument, ValueArgument> value;

    static auto fields(auto& self) { return std::tie(self.name, self.value); }
};

/// One to three sizes, or none.
using WorkSize = std::vector<std::uint64_t>;

struct Dispatch {
    std::string kernel;
    WorkSize global;
    WorkSize local; ///< empty leaves it to the driver
    WorkSize offset;
    std::vector<Argument> arguments;

    static auto fields(auto& self)
    {
        return std::tie(self.kernel, self.global, self.local, self.offset, self.arguments);
    }
};

/// A launch with every argument resolved.
struct Plan {
    ProgramSource program;
    std::vector<BufferPlan> buffers;
    std::vector<Dispatch> dispatches;
};

} // namespace ks
