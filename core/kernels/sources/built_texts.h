#pragma once

#include <string>

namespace ks::kernels {

// Which source texts have built on some device, by their SHA-256. The record lies in the user's cache folder and has a
// fixed number of slots, so it may forget an old text.

/// A failure to write is passed over.
void noteTextBuilt(const std::string& digest);
bool hasTextBuilt(const std::string& digest);

} // namespace ks::kernels
