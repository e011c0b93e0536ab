#pragma once

#include "core/descriptor/descriptor.h"
#include "core/present/table.h"

namespace ks::descriptor {

constexpr const char* entryTableName = "entries";

/// Its rows link to their descriptors and files.
present::Table entryTable(std::vector<Entry> entries);
/// For entries that are too many to hold as descriptors.
present::Table entryTable(std::size_t count, const std::function<Entry(std::size_t row)>& entryAt);

/// "run.log:17".
std::string sourceText(const SourceLocation& source);
/// The file to open for a descriptor's source, if it has one.
std::optional<SourceLocation> fileOf(SourceLocation source);

} // namespace ks::descriptor
