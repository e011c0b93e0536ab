#include "core/base/result.h"

#include <algorithm>

namespace ks {

Text placeText(const Place& place)
{
    std::string position;
    if (place.line > 0) {
        position = ":" + std::to_string(place.line);
        position += place.column > 0 ? ":" + std::to_string(place.column) : "";
    }
    if (place.path == standardInputName) {
        return {"%1%2", {Text::tr("standard input"), Text::of(position)}, true};
    }
    return Text::of(place.path + position);
}

Text located(const Place& place, const Text& message)
{
    if (place.path.empty()) {
        return message;
    }
    if (place.offset) {
        return Text::tr("%1, byte %2: %3", placeText({place.path}), *place.offset, message);
    }
    // Editors read this form, so it is the same in every language.
    return {"%1%2%3", {placeText(place), Text::of(": "), message}, true};
}

Failure fail(ErrorKind kind, Text message, Place place)
{
    return Failure(Error{kind, std::move(message), std::move(place)});
}

Failure badInput(Text message, Place place)
{
    return fail(ErrorKind::Input, std::move(message), std::move(place));
}

Failure cancelled()
{
    return fail(ErrorKind::Cancelled, Text::tr("Cancelled."));
}

Failure outOfMemory()
{
    return fail(ErrorKind::Limit, Text::tr("out of memory"));
}

Problem asProblem(Error error)
{
    return {Severity::Error, std::move(error.message), std::move(error.place)};
}

bool hasErrors(const Problems& problems)
{
    return std::ranges::any_of(problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
}

} // namespace ks
