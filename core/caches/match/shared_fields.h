#pragma once

#include "core/descriptor/descriptor.h"

namespace ks::caches {

/// How much of one side of a comparison is known.
struct KnownExtent {
    descriptor::Unrecorded unrecorded;
    std::size_t inputs = 0;
    std::size_t outputs = 0;

    /// Whether more tensors may follow those that are known.
    bool mayHaveMore(bool ofOutputs) const;
    /// For an attribute that this side lacks: whether that is only because its source does not record it.
    bool mayHave(std::string_view attribute) const;
};

/// Whether only the inputs that are present can be paired, as the two sources list absent ones differently.
bool pairsPresentInputs(const descriptor::Unrecorded& entry, const descriptor::Unrecorded& request);

/// A float as a CANN log prints it, also inside lists.
descriptor::Value withSixDigits(descriptor::Value value);

/// Both descriptors without the fields that either source leaves out. Inputs keep the request's numbers.
std::pair<descriptor::Descriptor, descriptor::Descriptor> sharedFields(
    descriptor::Descriptor entry, descriptor::Descriptor request);

} // namespace ks::caches
