#pragma once

#include "core/formats/artifact_reader.h"
#include "core/traces/descriptor_file.h"

namespace ks {

/// The descriptors in a folder, an artifact or a descriptor file.
Result<EntryList> readEntries(const Path& path, std::optional<ArtifactKind> as, const Task& task);

/// One descriptor as a user names it: a file that holds one, `FILE#N` or `FILE#NAME` for one of several,
/// JSON, or shorthand. N counts from 0.
Result<Descriptor> readDescriptor(const std::string& operand, const Task& task);

/// JSON or shorthand.
Result<Descriptor> parseDescriptorText(std::string_view text);

} // namespace ks
