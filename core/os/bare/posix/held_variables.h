#pragma once

#include <optional>
#include <string>

// The launcher changes some variables for the start of the command line alone. The programs that the command line
// starts in turn must get them as the user had them.

namespace ks::os {

/// Sets the variable or, without a value, removes it. What it was is kept in the environment, and so survives exec.
void holdVariable(const std::string& name, const std::optional<std::string>& value);

/// Undoes every holdVariable, and leaves no trace of it. Call it before any thread is started.
void restoreHeldVariables();

} // namespace ks::os
