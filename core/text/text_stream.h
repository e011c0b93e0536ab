#pragma once

#include "core/os/file.h"

namespace ks::text {

constexpr std::uint64_t maxLineBytes = 64 * os::mebibyte;

/// Text read once from start to end, in constant memory: a file, a compressed file, a pipe, or standard input for "-".
/// A byte order mark chooses the encoding, and lines may end in LF, CRLF or CR.
class TextStream {
public:
    struct Line {
        std::string_view text;
        std::uint64_t number = 0;
    };

    static Result<TextStream> open(const Path& path);
    TextStream(TextStream&& other) noexcept;
    ~TextStream();

    /// The path, or standardInputName.
    const std::string& name() const;
    /// About the first megabytes, until lines are taken.
    std::string_view head() const;

    /// The next megabytes' lines, which hold until the next call. None at the end.
    Result<std::vector<Line>> nextLines(const Task& task);
    Result<> forEachLine(const Task& task, const std::function<Result<>(const Line&)>& take);
    /// The next megabytes, in place of lines. They hold until the next call. Empty at the end.
    Result<std::string_view> nextPiece(const Task& task);
    /// All of it, in place of lines.
    Result<std::string> whole(std::uint64_t limit);
    /// Set at the end, if a compressed file is cut or damaged. What came before has been delivered.
    const std::optional<Error>& damage() const;

private:
    class State;
    explicit TextStream(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

} // namespace ks::text
