#pragma once

namespace ks::runtime {

/// If it is set, the worker has been started in an empty folder of its own, and writes a build's headers there. On
/// Windows that keeps the user's folder out of the search for libraries. And under wine, a driver sees only the folder
/// that its process has started in.
constexpr const char* ownFolderVariable = "KERNELSCOPE_OWN_FOLDER";

} // namespace ks::runtime
