#pragma once

#include "core/caches/importers/importer.h"

namespace ks::caches {

/// Our own descriptors, one a line. A capture's list of builds is such a file.
const Importer& descriptorImporter();

/// The cache of the records that carry an "opencl_build": a program's own handling of its OpenCL programs.
const CacheType& openClBuildCache();
bool mentionsDescriptors(std::string_view text);
/// A record that has been read as `entry`. One of a capture's also says what its build cost.
Result<> addDescriptorRecord(const text::Json& record, const descriptor::Entry& entry, TraceBuilder& builder);

} // namespace ks::caches
