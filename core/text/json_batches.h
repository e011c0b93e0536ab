#pragma once

#include "core/text/text_stream.h"

namespace ks::text {

/// Takes a JSON list of whole elements, and says whether it parses. It may reserve room behind the text.
using TakeJsonBatch = std::function<bool(std::string& list)>;

struct JsonListDamage {
    std::uint64_t brokenElements = 0;
    /// Of the first of them, in the text after any decompression.
    std::uint64_t firstBrokenOffset = 0;
    /// The list has no end.
    bool isCut = false;
};

/// Reads a JSON list of objects that is too long to hold, in batches. It is the first list after `key`, or the first of
/// all if the text starts with one. A batch that does not parse is offered again, one element at a time.
Result<JsonListDamage> readJsonBatches(
    TextStream& stream, std::string_view key, const Task& task, const TakeJsonBatch& take);

} // namespace ks::text
