#pragma once

#include "core/runtime/protocol/journal.h"

namespace ks::kernels {

/// Why the driver refused the launch: the rule that it breaks with its numbers, or else what the status means.
/// `options` are those of its program's build.
Text reasonOf(const runtime::LaunchRefused& refused, std::string_view options);

} // namespace ks::kernels
