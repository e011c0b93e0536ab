#pragma once

#include <string>
#include <vector>

namespace ks::fuzz {

/// Small inputs that between them have every feature of a format.
using Seeds = std::vector<std::string>;

Seeds storeSeeds();
Seeds modelSeeds();
Seeds archiveSeeds();
Seeds npySeeds();
Seeds messageSeeds();
Seeds journalSeeds();

} // namespace ks::fuzz
