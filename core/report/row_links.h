#pragma once

#include "core/cache/rules.h"
#include "core/formats/payload.h"
#include "core/launch/configuration.h"

namespace ks {

/// Where a row of a table leads.
struct RowLinks {
    std::optional<Place> file;
    std::optional<PayloadRef> payload;
    std::optional<Descriptor> descriptor;
    /// Two descriptors to compare.
    std::optional<std::pair<Descriptor, Descriptor>> pair;
    RuleSet rules = RuleSet::Ge;
    /// Bytes of the file that the page shows.
    std::optional<ByteRange> bytes;
    std::optional<Configuration> configuration;
    /// A saved A/B attempt.
    std::optional<Path> attempt;
    /// A file to override, and the kernel that it is wanted for.
    std::optional<std::pair<Path, std::string>> source;
};

} // namespace ks
