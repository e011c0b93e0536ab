#pragma once

#include "core/text/json_field.h"
#include "core/text/text_stream.h"

namespace ks::text {

/// Whether JSON text is one indented document or list, as opposed to one record a line.
bool isOneDocument(std::string_view head);

/// `line` is 0 for a record inside one JSON document.
using TakeJsonRecord = std::function<Result<>(const Result<JsonField>& record, std::uint64_t line)>;

/// Hands over each record, or its error, until `take` fails. Records are the lines that are not blank, or else
/// one indented document, or the elements of one list: all three are how jq prints the same records.
Result<> readJsonRecords(const Path& path, const Task& task, const TakeJsonRecord& take);

/// The line on which each element of the list starts that the text is.
std::vector<std::uint64_t> elementLines(std::string_view text);

} // namespace ks::text
