#include "core/os/relative_path.h"

#include "core/base/path_spelling.h"
#include "core/base/remote_name.h"
#include "core/base/strings.h"
#include "core/os/file.h"

namespace ks::os {
namespace {

bool isRemoteInSavedFile(const std::string& name)
{
    const auto remote = parseRemoteName(name);
    return remote && remote->path.starts_with('/');
}

} // namespace

std::string pathFrom(const Path& savedFile, const Path& target)
{
    if (!target.host().empty()) {
        return target.normalised().utf8();
    }
    const Path resolved = resolvedPath(target);
    const Path way = resolved.relativeTo(resolvedPath(savedFile).parent());
    // No way leads to another drive.
    const std::string& name = (way.empty() ? resolved : way).utf8();
    return isRemoteInSavedFile(name) ? "./" + name : name;
}

Path pathIn(const Path& savedFile, const std::string& name)
{
    // The host is not asked, so that a workspace opens without its servers.
    Path path = pathBeside(resolvedPath(savedFile).parent(), name);
    return isRemoteInSavedFile(name) && !path.host().empty() ? path : resolvedPath(path);
}

Path pathBeside(const Path& folder, const std::string& name)
{
    if (!isRemoteInSavedFile(name)) {
        // A name that was typed on Windows may have backslashes.
        const Path withSlashes = folder / plainSpelling(name, System::Windows);
        const bool meansSlashes = contains(name, "\\") && !isNameTaken(folder / name) && isNameTaken(withSlashes);
        return meansSlashes ? withSlashes : folder / name;
    }
    const std::string host = name.substr(0, name.find(':'));
    if (isNameTaken(folder / (host + ":"))) {
        return folder / ("./" + name);
    }
    admitHost(host);
    return name;
}

} // namespace ks::os
