#pragma once

#include "core/base/result.h"

#include <QString>

namespace ks {

/// Where the user is within a page, for Back and Forward. It still applies if the page is opened anew.
struct PagePosition {
    /// The object name of the report's current tab.
    QString view;
    std::string filter;
    std::optional<std::size_t> row;
    int scrolled = 0;
    /// Of an editor's cursor.
    std::optional<SourceLocation> cursor;

    bool operator==(const PagePosition&) const = default;
};

} // namespace ks
