#pragma once

#include "core/formats/payload.h"

namespace ks {

/// Where a row of a table leads.
struct RowLinks {
    std::optional<Place> file;
    std::optional<PayloadRef> payload;
    std::optional<Descriptor> descriptor;
    /// Two descriptors to compare.
    std::optional<std::pair<Descriptor, Descriptor>> pair;
    /// Bytes of the file that the page shows.
    std::optional<ByteRange> bytes;
};

} // namespace ks
