#pragma once

#include "core/tabs/tab.h"

#include <span>

namespace ks::tabs {

/// Its "type", then its own fields.
text::JsonOut tabJson(const Tab& tab, const TabPaths& paths);

/// Without any `types`, as on the command line, the tab is kept unread, and can be saved to the same file again.
Result<Tab> readTab(const text::JsonField& field, const TabPaths& paths, std::span<const TabType> types);

} // namespace ks::tabs
