#include "core/kernels/capture/onednn_splitter.h"

#include "core/base/strings.h"
#include "core/text/onednn_marker.h"
#include "core/text/qt_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <utility>

namespace ks::kernels {
namespace {

constexpr std::size_t longestTag = 80;

/// A field follows at once. Otherwise the program only speaks of the marker.
bool startsField(std::string_view text)
{
    return !text.empty() && ((text.front() >= 'a' && text.front() <= 'z') || !leadingDigits(text).empty());
}

std::size_t firstMarkerIn(std::string_view text)
{
    for (std::size_t at = text::findOneDnnMarker(text); at < text.size(); at = text::findOneDnnMarker(text, at + 1)) {
        if (startsField(text.substr(text.find(',', at) + 1))) {
            return at;
        }
    }
    return std::string_view::npos;
}

/// What mpirun, srun, torchrun or Ray writes before each line. It tells the processes apart, so it goes with the
/// message.
bool isLauncherTag(std::string_view text)
{
    static const QRegularExpression tag(
        R"(^(?:\[[\d,]+\](?:<std\w+>:)? ?|(?:\[(?:rank|default)\d+\]: ?)+| *\d+: |\S*\(.*pid=\d+.*\)\S* )$)");
    return !text.empty() && text.size() <= longestTag && tag.match(text::toQString(text)).hasMatch();
}

/// The length of the longest end that a marker starts with.
std::size_t markerStartAtEndOf(std::string_view text)
{
    std::size_t longest = 0;
    for (const std::string_view marker : text::oneDnnMarkers) {
        for (std::size_t length = longest + 1; length <= marker.size(); ++length) {
            if (text.ends_with(marker.substr(0, length))) {
                longest = length;
            }
        }
    }
    return longest;
}

} // namespace

OneDnnSplitter::Parts OneDnnSplitter::split(std::string_view piece)
{
    const std::string text = std::exchange(m_held, {}).append(piece);
    Parts parts;
    for (std::string_view rest = text; !rest.empty();) {
        if (m_isInMessage) {
            const std::size_t end = std::min(rest.find('\n'), rest.size() - 1) + 1;
            m_isInMessage = rest[end - 1] != '\n';
            parts.log += rest.substr(0, end);
            rest.remove_prefix(end);
            continue;
        }
        const std::size_t marker = firstMarkerIn(rest);
        const std::string_view before = rest.substr(0, marker);
        const std::size_t lineStart = before.rfind('\n') + 1;
        const bool startsLine = lineStart > 0 || m_isAtLineStart;
        std::size_t own = before.size();
        if (marker != std::string_view::npos) {
            if (isLauncherTag(before.substr(lineStart))) {
                own = lineStart;
            }
            m_isInMessage = true;
        } else if (!piece.empty()) {
            // A short unfinished line may be a tag.
            own = startsLine && own - lineStart <= longestTag ? lineStart : own - markerStartAtEndOf(rest);
            m_held = rest.substr(own);
            rest.remove_suffix(m_held.size());
        }
        parts.own += rest.substr(0, own);
        if (own > 0) {
            m_isAtLineStart = rest[own - 1] == '\n';
        }
        rest.remove_prefix(own);
    }
    return parts;
}

} // namespace ks::kernels
