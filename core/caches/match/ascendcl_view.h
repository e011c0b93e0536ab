#pragma once

#include "core/caches/match/rules.h"

namespace ks::caches {

/// A tensor's memory type or constant flag, which a descriptor holds as an attribute such as "input 1 memtype".
struct TensorFlag {
    static constexpr std::string_view memoryType = "memtype";
    static constexpr std::string_view constant = "isConst";

    bool output = false;
    std::size_t tensor = 0;
    std::string_view name;

    static std::optional<TensorFlag> ofAttribute(std::string_view attribute);
    std::string attribute() const;
};

/// An optional input that the call leaves out.
tensor::TensorDesc absentInput();

/// The descriptor with its AscendClDetails worked into the ordinary fields, as a CANN log would print it.
descriptor::Descriptor asAscendClSees(descriptor::Descriptor descriptor);

/// Why no model that `atc --singleop` compiles from this entry could serve its calls; nothing if one could.
std::optional<Text> whyAtcCannotServe(const descriptor::Descriptor& entry, RuleSet rules);

} // namespace ks::caches
