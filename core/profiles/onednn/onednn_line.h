#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ks::profiles {

/// How many of the fields after the operation make up an identity.
constexpr std::size_t primitiveFields = 8;
constexpr std::size_t partitionFields = 7;

/// One verbose message of oneDNN. A line of the log has several where a newline was lost.
struct OneDnnLine {
    enum class Kind : std::uint8_t {
        Other,
        /// The version, which a process prints once.
        Header,
        /// An implementation's refusal of a problem.
        Dispatch,
        /// An error, or a check that the arguments have failed.
        Error,
        /// Its time includes that of the primitives which ran in it.
        PartitionExecution,
        /// Its identity is empty if its fields are cut or mixed with other output.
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
    /// What follows the operation's colon, such as "cache_hit".
    std::string_view state;
    /// All that follows the operation.
    std::string_view fields;
    std::string_view identity;
    double milliseconds = 0;

    bool isRequest() const { return kind >= Kind::Primitive && kind != Kind::Broken; }
};

/// The first message in the text, which need not start it.
std::optional<OneDnnLine> parseOneDnnLine(std::string_view text);

} // namespace ks::profiles
