#pragma once

#include "core/base/bytes.h"
#include "core/base/result.h"

#include <any>

namespace ks::present {

/// Leads to some rows of another table of the same report.
struct RowsLink {
    std::string table;
    std::string filter;
};

/// Leads to a span of the same report's timeline.
struct SpanLink {
    std::uint64_t startNs = 0;
    std::uint64_t durationNs = 0;
};

/// Where a row of a table leads. A feature adds targets of its own types, and its pages look for them by type.
class RowLinks {
public:
    std::optional<SourceLocation> file;
    /// Bytes of the file that the page shows.
    std::optional<ByteRange> bytes;

    template <class Target>
    void add(Target target)
    {
        m_targets.emplace_back(std::move(target));
    }

    /// Null if the row has no such target.
    template <class Target>
    const Target* find() const
    {
        for (const std::any& target : m_targets) {
            if (const auto* found = std::any_cast<Target>(&target)) {
                return found;
            }
        }
        return nullptr;
    }

private:
    std::vector<std::any> m_targets;
};

} // namespace ks::present
