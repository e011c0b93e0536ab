#include "core/base/result.h"

#include "core/base/strings.h"

#include <algorithm>
#include <array>

namespace ks {

Text locationText(const SourceLocation& location)
{
    std::string position;
    if (location.line > 0) {
        position = ":" + std::to_string(location.line);
        if (location.column > 0) {
            position += ":" + std::to_string(location.column);
        }
    }
    if (location.path == standardInputName) {
        return {"%1%2", {Text::tr("standard input"), Text::of(position)}, true};
    }
    return Text::of(location.path.utf8() + position);
}

Text located(const SourceLocation& location, const Text& message)
{
    if (location.path.empty()) {
        return message;
    }
    if (location.offset) {
        return Text::tr("%1, byte %2: %3", locationText({location.path}), *location.offset, message);
    }
    // Editors read this form, so it is the same in every language.
    return {"%1%2%3", {locationText(location), Text::of(": "), message}, true};
}

Failure fail(ErrorKind kind, Text message, SourceLocation location)
{
    return Failure(Error{kind, std::move(message), std::move(location)});
}

Failure badInput(Text message, SourceLocation location)
{
    return fail(ErrorKind::Input, std::move(message), std::move(location));
}

Failure cancelled()
{
    return fail(ErrorKind::Cancelled, Text::tr("Cancelled."));
}

Failure outOfMemory()
{
    return fail(ErrorKind::Limit, Text::tr("out of memory"));
}

std::string_view nameOf(Severity severity)
{
    constexpr std::array names{"none", "success", "warning", "error", "note"};
    return nameAt(severity, names);
}

Problem asProblem(Error error)
{
    return {Severity::Error, std::move(error.message), std::move(error.location)};
}

bool hasErrors(const Problems& problems)
{
    return std::ranges::any_of(problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
}

} // namespace ks
