#pragma once

#include "core/os/file.h"

#include <map>
#include <set>

namespace ks::os {

using Write = std::function<Result<>(std::string_view)>;
using Content = std::function<Result<>(const Write&)>;

/// Fails unless the whole path is UTF-8. Qt writes and locks files by Unicode names, and would use another file.
Result<> checkWritableName(const Path& path);

/// Fails if the output is one of the inputs, under any name or through a link. "-" is standard input.
Result<> checkNotAnInput(const Path& output, const std::vector<Path>& inputs);
/// Fails for a folder, a device or a pipe. Saving renames a new file into place, which would remove the last two.
Result<> checkFileOrAbsent(const Path& path);

/// Writes a file that appears whole or not at all: on any failure the old one stays.
Result<> saveFile(const Path& path, const Content& content);
Result<> saveFile(const Path& path, std::string_view bytes);

/// For a file whose loss does no harm: it neither waits for the disk nor reports a failure.
void writeScratchFile(const Path& path, std::string_view bytes);
/// Replaces the first bytes of a file in place, if it can be written.
void overwriteStart(const Path& path, std::string_view bytes);

Result<> makeFolder(const Path& folder);
Result<> renamePath(const Path& from, const Path& to);
/// Does nothing if the file is absent or cannot be removed.
void removeFile(const Path& path);

/// Turns text from a file into one file name that cannot leave its folder.
std::string safeFileName(std::string_view name);

/// Gives out paths in one folder, none of which exists or was given out before.
class FreshNames {
public:
    explicit FreshNames(Path folder)
        : m_folder(std::move(folder))
    {
    }

    Path next(std::string_view name);

private:
    Path m_folder;
    std::map<std::string, std::uint64_t> m_uses;
    std::set<Path> m_given;
};

} // namespace ks::os
