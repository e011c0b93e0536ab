#pragma once

#include "core/base/result.h"

#include <array>
#include <map>
#include <set>

namespace ks::kernels {

/// Those whose own logs a capture can record.
enum class Framework : std::uint8_t { OneDnn, Torch, Cann };
constexpr auto frameworkKeys = std::to_array<std::string_view>({"onednn", "torch", "cann"});
constexpr auto frameworkNames = std::to_array<std::string_view>({"oneDNN", "torch.compile", "CANN"});

using Frameworks = std::set<Framework>;
using Variables = std::map<std::string, std::string>;

/// "oneDNN, torch.compile".
std::string frameworksText(const Frameworks& frameworks);

/// Makes the folders for their logs in a capture's, and gives the variables that switch the logs on. oneDNN prints its
/// log, so a OneDnnSplitter must take that from the program's output.
Result<Variables> prepareFrameworkLogs(const Frameworks& frameworks, const Path& capture);

/// Of these variables, the ones that find the program or change its caches, and so must be the same for a second run.
Variables settingsAmong(Variables variables);

std::uint64_t loggedBytesOf(Framework framework, const Path& capture);

/// For each framework that has logged nothing, the likely reasons.
Problems emptyLogsOf(const Frameworks& frameworks, const Path& capture);

} // namespace ks::kernels
