#pragma once

#include "core/tensor/data_type.h"
#include "core/tensor/format.h"

#include <algorithm>
#include <vector>

namespace ks::tensor {

using Dims = std::vector<std::int64_t>;

constexpr std::int64_t unknownDim = -1;
constexpr std::int64_t unknownRank = -2;

/// Inclusive. An upper bound of -1 is no bound.
struct DimRange {
    static constexpr std::int64_t unbounded = -1;

    std::int64_t low = 0;
    std::int64_t high = 0;

    bool contains(std::int64_t dim) const { return dim >= low && (high == unbounded || dim <= high); }
    bool operator==(const DimRange&) const = default;
};

struct TensorDesc {
    DataType dtype;
    Format format;
    Format originFormat;
    Dims shape;
    Dims originShape;
    std::vector<DimRange> shapeRange;
    /// AscendCL tells a storage format that is set to the origin format from one that is not set.
    bool storageFormatSet = false;

    /// An optional input that the call leaves out.
    bool isAbsent() const { return dtype == DataType(); }
    bool hasAnyRank() const { return shape == Dims{unknownRank}; }
    bool isDynamic() const
    {
        return std::ranges::any_of(shape, [](std::int64_t dim) { return dim == unknownDim || dim == unknownRank; });
    }

    bool operator==(const TensorDesc&) const = default;
};

/// "1..128", "1.." without an upper bound.
inline std::string rangeText(const DimRange& range)
{
    return std::to_string(range.low) + ".." + (range.high == DimRange::unbounded ? "" : std::to_string(range.high));
}

} // namespace ks::tensor
