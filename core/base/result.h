#pragma once

#include "core/base/text.h"

#include <tl/expected.hpp>

#include <optional>

namespace ks {

/// Killed is a worker that was ended from outside, which says nothing about its kernel.
enum class ErrorKind : std::uint8_t { Usage, Input, Limit, Device, Build, Launch, Crash, Timeout, Cancelled, Killed };

/// Where in a file something is. Lines and columns count from 1; 0 is unknown.
struct Place {
    std::string path;
    std::optional<std::uint64_t> offset;
    std::uint64_t line = 0;
    std::uint64_t column = 0;

    bool operator==(const Place&) const = default;
};

/// The path of a place in what was piped in.
constexpr std::string_view standardInputName = "standard input";

/// "file:3:7", or "file" without a line.
Text placeText(const Place& place);
/// "file:3:7: message", or "file, byte 12: message".
Text located(const Place& place, const Text& message);

struct Error {
    ErrorKind kind = ErrorKind::Input;
    Text message;
    Place place;

    Text text() const { return located(place, message); }
};

template <class T = void>
using Result = tl::expected<T, Error>;
using Failure = tl::unexpected<Error>;

[[nodiscard]] Failure fail(ErrorKind kind, Text message, Place place = {});
[[nodiscard]] Failure badInput(Text message, Place place = {});
[[nodiscard]] Failure cancelled();
[[nodiscard]] Failure outOfMemory();

/// Names the file in an error that does not name one yet.
template <class T>
Result<T> inFile(Result<T> result, const Path& path)
{
    if (!result && result.error().place.path.empty()) {
        result.error().place.path = path.native();
    }
    return result;
}

enum class Severity : std::uint8_t { Error, Warning, Note };

/// Something wrong with a file that could still be opened. Only errors make the file damaged.
struct Problem {
    Severity severity = Severity::Error;
    Text message;
    Place place;
};
using Problems = std::vector<Problem>;

Problem asProblem(Error error);
bool hasErrors(const Problems& problems);

} // namespace ks

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name being declared.
/// Binds the value of a Result to `name`, or returns its error.
#define KS_TRY(name, ...)                                                                                              \
    auto name##Result = (__VA_ARGS__);                                                                                 \
    if (!name##Result) {                                                                                               \
        return ::ks::Failure(std::move(name##Result.error()));                                                         \
    }                                                                                                                  \
    auto& name = *name##Result

/// Assigns the value of a Result to `target`, or returns its error.
#define KS_SET(target, ...)                                                                                            \
    do {                                                                                                               \
        KS_TRY(ksValue, __VA_ARGS__);                                                                                  \
        target = std::move(ksValue);                                                                                   \
    } while (false)
// NOLINTEND(bugprone-macro-parentheses)

/// Returns the error of a Result, if it has one.
#define KS_CHECK(...)                                                                                                  \
    do {                                                                                                               \
        if (auto ksChecked = (__VA_ARGS__); !ksChecked) {                                                              \
            return ::ks::Failure(std::move(ksChecked.error()));                                                        \
        }                                                                                                              \
    } while (false)
