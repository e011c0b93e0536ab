#pragma once

#include "core/caches/replay/trace.h"

namespace ks::caches {

/// One verbose message of oneDNN. A line of the log has several where a newline was lost.
struct OneDnnLine {
    enum class Kind : std::uint8_t {
        Other,
        /// The version, which a process prints once.
        Header,
        Execution,
        Primitive,
        NestedPrimitive,
        /// A bare "create", from a library without a cache.
        UncachedPrimitive,
        Partition,
        /// A request whose fields are cut or mixed with other output.
        Broken,
    };

    Kind kind = Kind::Other;
    /// What stands before the marker, and from the next marker on.
    std::string_view before;
    std::string_view after;
    /// From "onednn_verbose" to the next marker.
    std::string_view message;
    std::string_view identity;
    Event::Recorded recorded = Event::Recorded::Nothing;
    float milliseconds = 0;

    bool isRequest() const { return kind >= Kind::Primitive && kind != Kind::Broken; }
};

/// The first message in the text, which need not start it.
std::optional<OneDnnLine> parseOneDnnLine(std::string_view text);

} // namespace ks::caches
