#pragma once

#include "core/text/text_stream.h"

namespace ks::caches {

/// The width of the terminal that a log was copied from, if its start shows that its lines were wrapped.
std::optional<std::size_t> wrapWidthOf(std::string_view head);

/// Gives each line as the program printed it, with the number of its first piece.
Result<> forEachUnwrappedLine(text::TextStream& stream, std::size_t width, const Task& task,
    const std::function<Result<>(const text::TextStream::Line&)>& take);

} // namespace ks::caches
