#pragma once

#include "core/platform/json_field.h"

namespace ks {

constexpr std::uint64_t maxJsonLinesBytes = 1024 * mebibyte;

/// `line` is 0 for a record inside one JSON document.
using TakeJsonRecord = std::function<Result<>(const Result<JsonField>& record, std::uint64_t line)>;

/// Hands over each record, or its error, until `take` fails. Records are the lines that are not blank, or else
/// one indented document, or the elements of one list: all three are how jq prints the same records.
Result<> readJsonRecords(const Path& path, const Task& task, const TakeJsonRecord& take);

} // namespace ks
