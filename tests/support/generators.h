#pragma once

#include "core/descriptor/descriptor.h"

#include <rapidcheck.h>

namespace ks::test {

// These draw values, so they may be called only inside a property. RC_ASSERT evaluates both sides of a bare ||,
// so such a condition needs its own brackets.

/// Few distinct values in each field, so that two of them often agree.
descriptor::Descriptor anyDescriptor();
/// The descriptor with up to three fields drawn anew.
descriptor::Descriptor nearby(descriptor::Descriptor descriptor);
/// The bytes cut, or with a few of them overwritten.
std::string damaged(std::string bytes);

/// From `low` to `high`, both included, whatever the size of the case.
template <class T>
T between(T low, T high)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<T>(low, high + 1));
}

} // namespace ks::test
