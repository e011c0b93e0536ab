#pragma once

#include "core/base/text.h"

namespace ks::bench {

/// Prints a figure beside its bar. True if it is within it.
bool report(const std::string& what, double figure, double bar, const std::string& unit);

/// Every tenth binary has `largeBytes` more.
void makePacks(const Path& folder, int count, std::size_t largeBytes);

/// Convolutions and additions, of which about a tenth are distinct.
void makeTrace(const Path& path, int requests);

bool measureStores(const Path& scratch);
bool measureVerify(const Path& scratch);
bool measureExplain(const Path& scratch);
bool measureWindow(const Path& scratch);
bool measureCachePage(const Path& scratch);

} // namespace ks::bench
