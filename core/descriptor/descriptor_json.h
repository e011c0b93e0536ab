#pragma once

#include "core/descriptor/descriptor.h"
#include "core/text/json_field.h"

namespace ks::descriptor {

Result<Entry> entryFromJson(const text::JsonField& json);

/// Writes every key of every tensor.
text::JsonOut toJson(const Descriptor& descriptor);
text::JsonOut toJson(const Entry& entry);

} // namespace ks::descriptor
