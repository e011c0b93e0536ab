#pragma once

#include "core/base/result.h"
#include "core/text/json.h"

namespace ks::kernels {

// What clangd says, in our own terms. Lines and columns count from 1, and columns in bytes.

struct LineSpan {
    std::uint64_t first = 0;
    std::uint64_t last = 0;

    bool operator==(const LineSpan&) const = default;
};

struct OutlineEntry {
    std::string name;
    std::uint64_t line = 0;

    bool operator==(const OutlineEntry&) const = default;
};

struct Completion {
    std::string name;
    /// A function's parameters, in brackets.
    std::string parameters;
};

struct Signatures {
    /// The likeliest first.
    std::vector<std::string> overloads;
    /// The one that the cursor is in, from 0.
    std::size_t parameter = 0;
};

std::string uriOf(const Path& path);
/// The document and the position of a request.
text::JsonOut lspPlaceOf(const SourceLocation& location, std::string_view text);

/// `text` is that of the document at `path`. An error in a header is at its own place too.
Problems readLspDiagnostics(const text::Json* list, const Path& path, std::string_view text);
std::vector<LineSpan> readInactiveRegions(const text::Json* list);
/// Before release 17, clangd marks each inactive line as a token of this type.
std::vector<LineSpan> readInactiveTokens(const text::Json& result, std::int64_t commentType);
std::vector<OutlineEntry> readOutline(const text::Json& result);
std::string readHover(const text::Json& result);
std::optional<SourceLocation> readDefinition(const text::Json& result);
/// One for each name.
std::vector<Completion> readCompletions(const text::Json& result);
Signatures readSignatures(const text::Json& result);

} // namespace ks::kernels
