#pragma once

#include "core/base/text.h"

#include <tl/expected.hpp>

#include <optional>

namespace ks {

/// Killed is a worker that was ended from outside, which says nothing about its kernel.
enum class ErrorKind : std::uint8_t { Usage, Input, Limit, Device, Build, Launch, Crash, Timeout, Cancelled, Killed };

/// Where in a file something is. Lines and columns count from 1; 0 is unknown.
struct SourceLocation {
    Path path;
    std::optional<std::uint64_t> offset;
    std::uint64_t line = 0;
    std::uint64_t column = 0;

    bool operator==(const SourceLocation&) const = default;
};

/// The path of a location in what was piped in.
constexpr std::string_view standardInputName = "standard input";

/// "file:3:7", or "file" without a line.
Text locationText(const SourceLocation& location);
/// "file:3:7: message", or "file, byte 12: message".
Text located(const SourceLocation& location, const Text& message);

struct Error {
    ErrorKind kind = ErrorKind::Input;
    Text message;
    SourceLocation location;
    /// A name for scripts, where one kind of error has several causes that call for different steps.
    std::string reason;

    Text text() const { return located(location, message); }
};

template <class T = void>
using Result = tl::expected<T, Error>;
using Failure = tl::unexpected<Error>;

[[nodiscard]] Failure fail(ErrorKind kind, Text message, SourceLocation location = {});
[[nodiscard]] Failure badInput(Text message, SourceLocation location = {});
[[nodiscard]] Failure cancelled();
[[nodiscard]] Failure outOfMemory();

/// Names the file in an error that does not name one yet.
template <class T>
Result<T> inFile(Result<T> result, const Path& path)
{
    if (!result && result.error().location.path.empty()) {
        result.error().location.path = path;
    }
    return result;
}

/// How good or bad the news is. Where it is shown, it adds colour and a badge to words that already say so.
enum class Severity : std::uint8_t { None, Success, Warning, Error, Note };

/// "error", "warning", "note": the names in JSON.
std::string_view nameOf(Severity severity);

/// Something wrong with a file that could still be opened. Only errors make the file damaged.
struct Problem {
    Severity severity = Severity::Error;
    Text message;
    SourceLocation location;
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
