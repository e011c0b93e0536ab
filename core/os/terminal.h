#pragma once

#include <cstdio>

namespace ks::os {

bool isTerminal(std::FILE* stream);

} // namespace ks::os
