#pragma once

#include "core/os/output_file.h"
#include "core/os/remote/remote_shell.h"

namespace ks::os {

/// A file as tar has found it.
struct ArrivingFile {
    std::string path;
    std::uint64_t size = 0;
    std::int64_t modifiedSeconds = 0;
};

/// Brings whole files, by their absolute paths there. One that tar cannot read is left out. After an error, none of
/// what was handed to `take` can be trusted.
Result<> transferFiles(RemoteShell& shell, const std::vector<std::string>& paths,
    const std::function<Result<>(const ArrivingFile& file, const Content& content)>& take, const Task& task);

/// The first bytes of each file, one behind the other. Nothing unless every file gave as many.
Result<std::optional<std::string>> transferStarts(
    RemoteShell& shell, const std::vector<std::string>& paths, std::uint64_t bytesOfEach, const Task& task);

/// The system's number for why a file has not come.
Result<int> whyNotTransferred(RemoteShell& shell, const std::string& path, const Task& task);

} // namespace ks::os
