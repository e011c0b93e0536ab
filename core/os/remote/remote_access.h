#pragma once

#include "core/os/remote/remote_copies.h"

// What file.cpp does for a path that has a host. Inside a FetchScope, each throws a LinkFailure if the link fails.

namespace ks::os {

RemoteEntry remoteEntry(const Path& path);
Path resolvedRemotePath(const Path& path);
Result<FolderListing> listRemoteFolder(const Path& folder);
Result<RemoteCopy> remoteCopy(const Path& path, std::uint64_t bytes);

} // namespace ks::os
