#pragma once

#include "core/cache/descriptor.h"
#include "core/platform/json_field.h"

namespace ks {

/// Whether a JSON document is meant for `atc --singleop`.
bool looksLikeSingleOps(const Json& document);

/// One element of such a file, refused where atc would refuse it. Nothing for a `compile_flag` switch.
Result<std::optional<Entry>> readSingleOp(const JsonField& field, std::vector<Text>& warnings);

/// The file that compiles these entries. What atc cannot take is left out, with a warning.
JsonOut toSingleOps(const std::vector<Descriptor>& entries, Problems& warnings);

/// The spelling that atc takes, if it takes the type or format at all.
std::optional<std::string> singleOpName(const DataType& type);
bool singleOpTakes(const Format& format);

} // namespace ks
