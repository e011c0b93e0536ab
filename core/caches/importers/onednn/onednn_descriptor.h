#pragma once

#include "core/descriptor/descriptor.h"

namespace ks::caches {

/// From the fields "engine" to "problem".
descriptor::Descriptor primitiveDescriptor(std::string_view identity);
/// Of a library without a cache. MKL-DNN 1.0 lacks the attributes field, and 0.x also the engine.
descriptor::Descriptor uncachedPrimitiveDescriptor(std::string_view identity);
/// From the fields "engine" to "fpmath_mode".
descriptor::Descriptor partitionDescriptor(std::string_view identity);

} // namespace ks::caches
