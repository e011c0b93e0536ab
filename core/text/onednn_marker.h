#pragma once

#include <array>
#include <string_view>

namespace ks::text {

/// What starts each verbose message, under every name that the library has had.
inline constexpr auto oneDnnMarkers =
    std::to_array<std::string_view>({"onednn_verbose,", "onednn_graph_verbose,", "dnnl_verbose,", "mkldnn_verbose,"});

/// Where the first marker starts, or the end of the text. Threads and launchers put other text before one.
inline std::size_t findOneDnnMarker(std::string_view text, std::size_t from = 0)
{
    constexpr std::string_view ending = "_verbose,";
    for (std::size_t at = text.find(ending, from); at != std::string_view::npos; at = text.find(ending, at + 1)) {
        const std::size_t end = at + ending.size();
        for (const std::string_view marker : oneDnnMarkers) {
            if (text.substr(from, end - from).ends_with(marker)) {
                return end - marker.size();
            }
        }
    }
    return text.size();
}

} // namespace ks::text
