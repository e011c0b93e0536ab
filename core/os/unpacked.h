#pragma once

#include "core/os/output_file.h"

#include <memory>

namespace ks::os {

class ChildProcess;

/// A temporary folder that only this user can read. It goes with this object, and also if the program is killed.
class PrivateFolder {
public:
    static Result<std::unique_ptr<PrivateFolder>> make();
    PrivateFolder(const PrivateFolder&) = delete;
    PrivateFolder& operator=(const PrivateFolder&) = delete;
    ~PrivateFolder();

    const Path& path() const { return m_path; }
    /// For these two, `name` is relative and has no "..".
    Path pathOf(const Path& name) const;
    /// The folders on its way are made.
    Result<> write(const Path& name, const Content& content) const;

private:
    PrivateFolder() = default;

    Path m_path;
    std::unique_ptr<ChildProcess> m_janitor;
};

/// An archive whose members lie in a private folder.
struct Unpacked {
    std::unique_ptr<PrivateFolder> folder;
    /// Of the archive when it was read.
    FileStamp stamp;
    /// The one folder that holds everything, if there is one.
    Path top;
    Problems problems;
};

// Answers, tabs and commands name a member as ARCHIVE/MEMBER. Once an archive is registered here, the functions of
// file.h read such a name, and the archive's own, from its private folder. So no reader knows of archives.

void registerUnpacked(const Path& archive, std::shared_ptr<const Unpacked> unpacked);
/// For a path that is no archive any more, or lies in none.
void forgetUnpacked(const Path& path);
/// Null unless the archive has been unpacked, and is still the same.
std::shared_ptr<const Unpacked> findUnpacked(const Path& archive);
/// Takes out those that hold none of the paths. Their folders go with the last copy of what is returned.
std::vector<std::shared_ptr<const Unpacked>> releaseUnpackedExcept(const std::vector<Path>& used);

/// Where the system has the file.
Path localPath(const Path& path);
/// The archive that the path names or lies in, or else the path.
Path outermostFile(const Path& path);

} // namespace ks::os
