#pragma once

#include <span>

namespace ks::cli {

/// An allocation that fails where nothing may throw, as in a destructor, would abort. After this it exits instead.
void prepareForLackOfMemory(std::span<char*> arguments);

/// Gives the error and the status that a command would, without allocating.
[[noreturn]] void exitForLackOfMemory();

} // namespace ks::cli
