#pragma once

#include "core/kernels/launch/configuration.h"
#include "core/kernels/launch/signature.h"
#include "core/text/json.h"

#include <variant>

namespace ks::kernels {

/// The likeliest comes first.
template <class T>
struct Choices {
    std::vector<T> all;
    std::size_t chosen = 0;

    const T& value() const { return all.at(chosen); }
};

enum class ScalarRole : std::uint8_t { Size, Stride, Offset, Step, Border, Radius, Position, Mode, Factor, Unknown };

struct ScalarGuess {
    std::string name;
    VectorType type;
    ScalarRole role = ScalarRole::Unknown;
    /// Formulas.
    Choices<std::string> values;
};

/// Far indices lie past the size, so that no item names itself.
enum class Filling : std::uint8_t { Signed, Positive, Plain, Indices, FarIndices, Few, RowPointers, Zeros };

struct MemoryGuess {
    enum class Kind : std::uint8_t { Global, Constant, Local, Image };

    Kind kind = Kind::Global;
    VectorType type;
    std::size_t imageRank = 0;
    Choices<Filling> fillings;
    /// A formula.
    std::string count;
    /// An output that is never read needs no values.
    bool isBlank = false;
};

struct StructGuess {
    std::vector<ScalarGuess> fields;
};

/// A value that cannot be taken apart.
struct ZeroBytes {
    std::uint64_t count = 0;
};

struct ArgumentGuess {
    std::string name;
    std::variant<MemoryGuess, ScalarGuess, StructGuess, ZeroBytes, runtime::Sampler> value;
};

/// A launch of one kernel, with what else each part of it might be.
struct LaunchGuess {
    std::string kernel;
    /// The value of `draftSizeName`.
    std::uint64_t size = 64;
    /// Formulas.
    std::vector<std::string> global;
    /// The build options give the global size.
    bool hasFixedGrid = false;
    Choices<runtime::WorkSize> local;
    std::vector<ArgumentGuess> arguments;

    /// With the fields of structs.
    std::vector<ScalarGuess*> scalars();
    std::vector<std::pair<std::string, MemoryGuess*>> memory();
};

/// `seed` is that of its random values.
text::JsonOut toJson(const ArgumentGuess& argument, std::uint64_t seed);
/// Adds the size to the launch's defines, and then the sizes and arguments.
void addGuess(text::JsonOut& launch, const LaunchGuess& guess);

} // namespace ks::kernels
