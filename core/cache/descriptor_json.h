#pragma once

#include "core/cache/descriptor.h"
#include "core/platform/json_field.h"

namespace ks {

Result<Entry> entryFromJson(const JsonField& json);

/// Writes every key of every tensor.
JsonOut toJson(const Descriptor& descriptor);
JsonOut toJson(const Entry& entry);

} // namespace ks
