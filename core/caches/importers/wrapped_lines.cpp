#include "core/caches/importers/wrapped_lines.h"

#include "core/base/strings.h"
#include "core/caches/importers/log_importer.h"

namespace ks::caches {
namespace {

constexpr std::size_t narrowestTerminal = 40;
constexpr std::size_t widestTerminal = 400;

bool startsMessage(std::string_view line)
{
    return std::ranges::any_of(logImporters(), [&](const LogImporter* importer) { return importer->occursIn(line); });
}

/// A copy leaves out the space in which a piece ends.
bool fillsWidth(std::size_t length, std::size_t width)
{
    return length == width || length + 1 == width;
}

bool goesOn(std::string_view line, std::string_view next)
{
    if (next.empty() || startsMessage(next)) {
        return false;
    }
    return std::ranges::any_of(
        logImporters(), [&](const LogImporter* importer) { return importer->isWrapped(line, next); });
}

} // namespace

std::optional<std::size_t> wrapWidthOf(std::string_view head)
{
    std::vector<std::string_view> lines = split(head.substr(0, os::mebibyte), '\n');
    std::size_t width = 0;
    for (std::string_view& line : lines) {
        if (line.ends_with('\r')) {
            line.remove_suffix(1);
        }
        // Wide characters and colours take more bytes than columns.
        const bool isPlain = std::ranges::all_of(line, [](char each) { return each >= ' ' && each <= '~'; });
        if (isPlain) {
            width = std::max(width, line.size());
        }
    }
    if (width < narrowestTerminal || width > widestTerminal) {
        return std::nullopt;
    }
    const auto wrapped = std::ranges::adjacent_find(lines,
        [&](std::string_view line, std::string_view next) { return line.size() == width && goesOn(line, next); });
    return wrapped != lines.end() ? std::optional(width) : std::nullopt;
}

Result<> forEachUnwrappedLine(text::TextStream& stream, std::size_t width, const Task& task,
    const std::function<Result<>(const text::TextStream::Line&)>& take)
{
    std::string whole;
    std::uint64_t first = 0;
    std::size_t lastLength = 0;
    const auto takePiece = [&](const text::TextStream::Line& line) -> Result<> {
        if (fillsWidth(lastLength, width) && !startsMessage(line.text) && whole.size() < text::maxLineBytes) {
            if (lastLength < width) {
                whole += ' ';
            }
            whole += line.text;
        } else {
            KS_CHECK(take({whole, first}));
            whole = line.text;
            first = line.number;
        }
        lastLength = line.text.size();
        return {};
    };
    KS_CHECK(stream.forEachLine(task, takePiece));
    return take({whole, first});
}

} // namespace ks::caches
