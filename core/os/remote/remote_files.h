#pragma once

#include "core/os/file.h"

// A file on another machine is named HOST:/PATH. Once a name has come through `reachRemote`, the functions of file.h
// read that host's files by such names, so no reader knows of hosts. They are read as they were when first seen, until
// `lookAgainAt`. Nothing is ever written there.

namespace ks::os {

/// The host that a name stands for if the user gives it as something to open: unless it is local, it is HOST:PATH.
/// A local file of that name wins.
std::optional<std::string> hostNamedBy(const Path& typed);

/// Logs in, and gives such a name as HOST:/PATH. Any other name stays the local one that it is.
Result<Path> reachRemote(const Path& typed, const Task& task);

/// Forgets what is known of the paths' hosts, once they have answered. Files that are unchanged are not fetched again.
Result<> lookAgainAt(const std::vector<Path>& paths, const Task& task);

/// Says that all below the folder is about to be listed. It does nothing for a local one.
void expectWalk(const Path& folder);

/// For a library that opens files itself: where this machine has at least the first `bytes` of the file. A later
/// call for more extends that very file.
Result<Path> readablePath(const Path& path, std::uint64_t bytes = UINT64_MAX);

/// Takes out the hosts on which none of the paths lies. Their links and copies go with what is returned.
std::shared_ptr<const void> releaseHostsExcept(const std::vector<Path>& used);

} // namespace ks::os
