#pragma once

#include "core/descriptor/descriptor.h"

namespace ks::descriptor {

/// In the order in which GE tests them.
enum class Field : std::uint8_t {
    OpType,
    TensorCount,
    ScopeId,
    BinaryCount,
    Binary,
    Attribute,
    Format,
    OriginFormat,
    Dtype,
    Rank,
    OriginRank,
    ShapeRangeSize,
    ShapeRange,
    Shape,
    OriginShape,
};

/// "op_type", "shape_range": the names in JSON.
std::string_view nameOf(Field field);

/// A rule of GE's or AscendCL's that gives a verdict its users would not expect.
enum class Quirk : std::uint8_t {
    // Reasons for a miss.
    NullBinary,
    RangePerDimension,
    RangeOverridesFixedDim,
    RangeIgnoredWhenStatic,
    OnlyShapeIsDynamic,
    UnknownDimIsANumber,
    ImpossibleRange,
    ZeroIsANumber,
    AnyRankKeepsTypes,
    NoSqueezing,
    HiddenC0,
    SignedZero,
    StorageFormatUnset,
    // Reasons for a match.
    FixedDimIgnored,
    OriginDimsIgnored,
    ListsAreFlattened,
    OutputsIgnored,
};

std::string_view nameOf(Quirk quirk);

struct Difference {
    Field field = Field::OpType;
    Value entry;
    Value request;
    std::optional<std::size_t> tensor;
    std::optional<std::size_t> dim;
    std::optional<std::size_t> binary;
    std::string attribute;
    std::optional<Quirk> quirk;
    /// An origin field that only repeats the difference in its stored field, and so counts once with it.
    bool echo = false;
    /// `tensor` counts among the outputs.
    bool output = false;
};

struct Comparison {
    /// Every difference that keeps the entry from serving the request. The first is the one upstream stops at.
    std::vector<Difference> differences;
    /// What differs, yet does not count.
    std::vector<Quirk> overlooked;
    bool equal = false;

    bool matches() const { return differences.empty(); }
};

} // namespace ks::descriptor
