#pragma once

#include "core/descriptor/difference.h"

namespace ks::caches {

/// One editable piece of a descriptor: a row when two are shown side by side.
struct Part {
    enum class Kind : std::uint8_t {
        OpType,
        ScopeId,
        Binaries,
        Attribute,
        Dtype,
        Format,
        Shape,
        Dim,
        ShapeRange,
        OriginFormat,
        OriginShape,
    };

    Kind kind = Kind::OpType;
    std::size_t tensor = 0;
    std::size_t dim = 0;
    std::string attribute;
    bool output = false;

    auto operator<=>(const Part&) const = default;
};

/// The parts that either descriptor has, outputs left out unless asked for.
std::vector<Part> partsOf(const descriptor::Descriptor& first, const descriptor::Descriptor& second, bool withOutputs);
/// The row on which a difference shows.
Part partOf(const descriptor::Difference& difference, const descriptor::Descriptor& entry,
    const descriptor::Descriptor& request);

/// Nothing where the descriptor lacks the part.
std::optional<std::string> partText(const descriptor::Descriptor& descriptor, const Part& part);
/// The sizes that a Dim part stands for.
std::optional<tensor::DimRange> partRange(const descriptor::Descriptor& descriptor, const Part& part);

/// An origin that equals its stored field follows an edit of that field, as it does in shorthand.
Result<descriptor::Descriptor> withPart(descriptor::Descriptor descriptor, const Part& part, std::string_view text);

} // namespace ks::caches
